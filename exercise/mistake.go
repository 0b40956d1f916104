package exercise

import "slices"

// A wrong verdict is headed by a symptom, which says what was seen, unless a cause explains it.
// Graders' reports hold these words.

// The symptoms.
const (
	crashed        = "a panic"
	endlessLoop    = "an endless loop"
	endlessMemory  = "runaway memory"
	endlessCalls   = "runaway recursion"
	endlessWait    = "an endless wait"
	wrongValue     = "a wrong value"
	missedRoute    = "a route missed"
	inventedRoute  = "a route where there is none"
	wrongEnds      = "a route between other ends"
	throughWall    = "a step through a wall"
	noSuchStep     = "a step that the map does not have"
	tooLong        = "a route with too many steps"
	tooCostly      = "a route that costs too much"
	onlyStart      = "only the start settled"
	outOfOrder     = "settled out of order"
	settledAgain   = "settled again and again"
	brokenFrontier = "entries lost or repeated"
	sameAnswer     = "the same answer every time"
	overestimate   = "an overestimate"
	badEstimate    = "an estimate that is not a cost"
	tooMuchWork    = "too much settled"
	endlessRounds  = "a search without end"
	noRounds       = "no rounds"
	pastLimit      = "searched past the limit"
	refused        = "a search that cannot run"
	stopsEarly     = "stopping too early"
	stopsLate      = "stopping too late"
	missingMove    = "a move missing"
	blockedLine    = "a line through a wall"
	notOnRoute     = "a cell that is not the route's"
	needlessTurn   = "a turn for nothing"
	sameWall       = "the same wall twice"
	endlessWalk    = "an endless walk"
	offTheGoal     = "a walk that ends off the goal"
	illegalMove    = "a move against the rules"
	brokenRule     = "a rule of the task broken"
	notCounted     = "a search that cannot be counted"
)

// The causes.
const (
	offByOne       = "cells counted, not steps"
	reversed       = "path reversed"
	missingEnd     = "path missing an end"
	repeatedNode   = "a node twice in the path"
	fixedEnds      = "S or G written into the code"
	delegated      = "pathkit did the searching"
	stuck          = "stuck at the start"
	noSeenSet      = "no seen set"
	markedLate     = "marked as seen too late"
	stackForQueue  = "a stack, not a queue"
	queueForStack  = "a queue, not a stack"
	highestFirst   = "highest taken first"
	earlyGoal      = "goal tested on discovery"
	notImproved    = "g not improved"
	notCompared    = "g replaced without comparing"
	equalImproves  = "an equal g taken for better"
	zeroForUnseen  = "a missing g read as 0"
	notPushedAgain = "not pushed again"
	parentKept     = "came-from not updated"
	overwritten    = "came-from overwritten"
	costsIgnored   = "costs ignored"
	costReversed   = "Cost's ends swapped"
	notSummed      = "only the last step counted"
	hIgnored       = "h ignored"
	gIgnored       = "g ignored"
	hInG           = "h added into g"
	hOfParent      = "h taken at the wrong cell"
	stepsLimited   = "a limit on steps, not on f"
	limitPlusOne   = "limit raised by 1"
	notLowest      = "next limit not the lowest"
	limitStuck     = "limit never raised"
	lowestKept     = "next limit not reset"
	equalCut       = "cut off at the limit itself"
	noGivingUp     = "never giving up"
	goalOverLimit  = "goal tested before the limit"
	seenSetKept    = "a seen set"
	oneTour        = "the length of one walk"
	valueReceiver  = "a value receiver"
	noDiagonals    = "diagonal steps left out"
	squared        = "a squared distance"
	doorsBehind    = "doors behind the cell counted"
	wrongUnit      = "kilometres, not minutes"
	boundsAdded    = "bounds added together"
	viaLandmark    = "the cost by way of a landmark"
	equalRefused   = "an exact h refused"
	oneNodeOnly    = "only one node tested"
	wrongDirection = "costs measured the wrong way"
	consistency    = "consistency tested instead"
	nothingCut     = "nothing left out"
	hiddenKept     = "the first hidden cell kept"
	wrongLookout   = "looking from the wrong cell"
	fromTheStart   = "going back to the start"
	pastTheWall    = "carrying on after a bump"
	firstBump      = "giving up at the first wall"
	firstMeeting   = "stopping at first meeting"
)

// A suspect is a typical mistake. One small case fits many suspects, so one is
// named only if the learner's code behaves as it predicts on every case.
type suspect[C any] struct {
	mistake, advice string
	fits            func(C) bool
}

// culprit returns the index of a suspect that fits every case, or -1 if none does or those for two mistakes do.
func culprit[C any](suspects []suspect[C], cases []C) int {
	found := -1
	for i, s := range suspects {
		named := found >= 0 && s.mistake == suspects[found].mistake
		if named || slices.ContainsFunc(cases, func(c C) bool { return !s.fits(c) }) {
			continue
		}
		if found >= 0 {
			return -1
		}
		found = i
	}
	return found
}
