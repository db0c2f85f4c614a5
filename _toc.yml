format: jb-book
root: book/index
parts:
  - caption: The idea
    chapters:
      - file: notebooks/01-sorting-beans
      - file: notebooks/02-four-step-loop
      - file: notebooks/03-sse-and-local-optima
  - caption: Using it well
    chapters:
      - file: notebooks/04-choosing-k
      - file: notebooks/05-bisecting
      - file: notebooks/06-where-k-means-fails
  - caption: Real data
    chapters:
      - file: notebooks/07-on-the-sphere
      - file: notebooks/08-pca-study
      - file: notebooks/09-storm-tracks
  - caption: Going further
    chapters:
      - file: notebooks/10-better-faster-bigger
      - file: notebooks/11-your-own-data
      - file: book/lab
  - caption: K-means today
    chapters:
      - file: notebooks/12-soft-clusters
      - file: notebooks/13-clustering-meaning
      - file: notebooks/14-searching-with-centroids
  - caption: In class
    chapters:
      - file: book/playground
      - file: book/teaching
      - file: book/plan-one-class
      - file: book/plan-four-weeks
      - file: book/marking
      - file: book/rubric
  - caption: Look it up
    chapters:
      - file: notebooks/appendix-textbook
      - file: notebooks/appendix-nine-tables
      - file: book/other-tools
      - file: book/glossary
      - file: book/reference
      - file: book/credits
