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
  - caption: Reference
    chapters:
      - file: book/glossary
      - file: book/api
      - file: book/credits
