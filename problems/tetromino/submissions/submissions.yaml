accepted/Reference.java:
  entrypoint: Reference
  model_solution: true
accepted/DepthFirst.java:
  entrypoint: DepthFirst
time_limit_exceeded/FreshVisitedArray.java:
  entrypoint: FreshVisitedArray
wrong_answer/MissingShape.java:
  entrypoint: MissingShape
wrong_answer/MistypedShape.java:
  entrypoint: MistypedShape
wrong_answer/NoMirrorImages.java:
  entrypoint: NoMirrorImages
wrong_answer/NoTShape.java:
  entrypoint: NoTShape
wrong_answer/RowsAndColumnsSwapped.java:
  entrypoint: RowsAndColumnsSwapped
wrong_answer/SkipsLastRowAndColumn.java:
  entrypoint: SkipsLastRowAndColumn
