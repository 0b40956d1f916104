// Package exercise checks a learner's code and draws it.
//
// An exercise's cell declares a function and hands it to a check:
//
//	%%
//	exercise.BFS(myBFS)
//
// A check tries named cases and then seeded random ones, and shows a [Verdict]
// under the cell. A wrong answer does not fail the cell: the verdict says what
// was seen, and draws the smallest case found on which it shows. It names the
// cause only if that explains what the code did on every case. What the code
// prints is shown for the failing case only.
//
// [Play] shows a learner's search in the step player, on any map. [Queue] and
// [Path] are ready parts for writing one.
package exercise
