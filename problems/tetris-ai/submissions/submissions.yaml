accepted/Reference.java:
  entrypoint: Reference
  model_solution: true
accepted/RowSweep.java:
  entrypoint: RowSweep
wrong_answer/MovesUp.java:
  entrypoint: MovesUp
wrong_answer/NoMirrorImages.java:
  entrypoint: NoMirrorImages
wrong_answer/SlidesRightOnly.java:
  entrypoint: SlidesRightOnly
wrong_answer/StopsInMidAir.java:
  entrypoint: StopsInMidAir
wrong_answer/StraightDrops.java:
  entrypoint: StraightDrops
wrong_answer/UnreachableHole.java:
  entrypoint: UnreachableHole
