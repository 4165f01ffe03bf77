format: jb-book
root: book/index
parts:
  - caption: Before you start
    chapters:
      - file: book/setup
      - file: book/primer
  - caption: The idea
    chapters:
      - file: book/01-classification-vs-clustering
      - file: book/02-first-neighbors
      - file: book/03-distances
      - file: book/04-scaling
      - file: book/05-scikit-learn
  - caption: Choosing and judging
    chapters:
      - file: book/06-choosing-k
      - file: book/07-evaluation
      - file: book/08-breast-cancer
      - file: book/09-regression
  - caption: Going further
    chapters:
      - file: book/10-ties-and-weights
      - file: book/11-mixed-and-missing-data
      - file: book/12-many-dimensions
      - file: book/13-fast-search
      - file: book/14-similarity-at-work
      - file: book/15-find-the-bug
      - file: book/16-your-own-data
  - caption: Reference
    chapters:
      - file: book/glossary
      - file: book/api
      - file: book/instructors
      - file: book/credits
