package rules

import (
	"slices"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// Sighting is what an earlier plan did to a value. It is zero if the plan left it alone.
type Sighting struct {
	Resource *plan.Resource
	Node     *diff.Node
}

// JudgeSeries judges the last of successive plans, with the others as evidence.
// An earlier one may be nil. It also tells, for each earlier plan, whether it was
// applied before the next.
//
// History never makes anything noise, and makes a conflict only where the plans
// prove that the change was applied and then undone.
func JudgeSeries(plans []*plan.Plan, team []*Rule) ([]*Judgement, []Outcome) {
	s := &series{outcomes: make([]Outcome, len(plans)-1)}
	for _, p := range plans {
		s.runs = append(s.runs, newRun(p, team))
	}
	s.last = s.runs[len(plans)-1]
	next := s.last
	for i := len(s.outcomes) - 1; i >= 0; i-- {
		if s.runs[i] != nil {
			s.outcomes[i], next = outcomeOf(s.runs[i], next), s.runs[i]
		}
	}
	judgements := s.last.judgeAll()
	// What follows from another change waits until history has judged that one.
	for _, following := range []bool{false, true} {
		for _, j := range judgements {
			if len(plans) > 1 && following == slices.ContainsFunc(j.Findings, followsAnother) {
				s.recall(j)
			}
		}
	}
	return judgements, s.outcomes
}

func followsAnother(f Finding) bool { return f.Verdict == Real && f.Other != nil }

type series struct {
	runs     []*run
	last     *run
	outcomes []Outcome
}

// earlier is the plans before the last.
func (s *series) earlier() []*run { return s.runs[:len(s.runs)-1] }

// appliedSince is the best that is known of any apply since a plan was made.
func (s *series) appliedSince(i int) Outcome {
	best := NotApplied
	for at := i; at < len(s.outcomes); at++ {
		if s.runs[at] != nil && (s.outcomes[at] == Applied || best == NotApplied) {
			best = s.outcomes[at]
		}
	}
	return best
}

// recollection is what the earlier plans say of one change.
type recollection struct {
	Finding            // without a verdict if they do not explain it
	seen    []Sighting // nil if none of them has it
}

func (s *series) recall(j *Judgement) {
	r := j.Resource
	if r.Deposed != "" || len(r.Unread) > 0 {
		return
	}
	sub := s.last.subjectOf(r)
	sub.Judgement = j
	switch r.Action {
	case plan.Create, plan.Read:
		s.recallWhole(sub)
	case plan.Update, plan.Replace:
		s.recallChanges(sub)
	default:
	}
}

func (s *series) recallChanges(sub *subject) {
	wasReal, explained := worstOf(sub.Findings) == Real, false
	for i := range sub.Findings {
		if f := &sub.Findings[i]; f.Node.Role != diff.Root {
			explained = s.weigh(f, s.recallFinding(sub, f)) || explained
		}
	}
	if sub.Findings == nil && sub.resource.Reason == "replace_by_triggers" {
		s.recallWhole(sub)
		return
	}
	if !explained {
		return
	}
	if wasReal {
		for _, n := range sub.Effects {
			if sub.isEffect(n, sub.placeOf(n)) == maybe {
				sub.doubtful = n
			}
		}
		sub.addReservations()
	}
	sub.Settle()
	// The text can leave out what forces a replacement, but it is one of the changes that return.
	if sub.Verdict == Real && sub.Forcing == nil && sub.resource.Reason == "replace_because_cannot_update" && worstOf(sub.Findings) != Real {
		sub.Verdict = Suspect
	}
}

// weigh adds a recollection to a finding, and reports whether it speaks against the change being real.
func (s *series) weigh(f *Finding, past recollection) bool {
	if past.seen == nil {
		return false
	}
	f.Earlier = past.seen
	switch {
	case past.Verdict == "", f.Verdict == Real && f.Rule != nil && f.Rule.Team:
		return false
	case followsAnother(*f) && (f.Rebuilt != nil || s.last.judge(f.Other).Verdict == Real):
		return false
	case f.Verdict == Real:
		past.Node, past.Aspect, past.Earlier = f.Node, f.Aspect, past.seen
		*f = past.Finding
	case f.Verdict == Suspect && past.Verdict == Conflict:
		f.Verdict, f.Unseen, f.Why = Conflict, false, f.Why+" "+past.Why
	}
	return past.Verdict != Real
}

// recallFinding explains a finding only as far as it explains each of its leaves.
func (s *series) recallFinding(sub *subject, f *Finding) recollection {
	leaves := []*diff.Node{f.Node}
	if f.Aspect == Value {
		leaves = leavesOf(f.Node)
	}
	var weakest recollection
	for i, leaf := range leaves {
		past := s.recallLeaf(sub, leaf)
		if past.seen == nil {
			return past
		}
		if i == 0 || weakest.Verdict != "" && (past.Verdict == "" || Worse(weakest.Verdict, past.Verdict) != weakest.Verdict) {
			weakest = past
			for n := leaf; n != f.Node; n = n.Parent {
				widen(weakest.seen)
			}
		}
	}
	return weakest
}

// widen moves each sighting one level up, towards the value that a finding is about.
func widen(seen []Sighting) {
	for i, sighting := range seen {
		if sighting.Node != nil && sighting.Node.Parent.Role != diff.Root {
			seen[i].Node = sighting.Node.Parent
		}
	}
}

func (s *series) recallLeaf(sub *subject, n *diff.Node) recollection {
	c := changeAt(n)
	seen := make([]Sighting, len(s.earlier()))
	var repeats []int
	reversal, mirror := -1, -1
	for i, before := range s.earlier() {
		same := before.leavesOfSame(sub.resource)
		isReversal := c.before != c.after && same.byChange[c.reversed()].Node != nil && same.byChange[c].Node == nil
		switch {
		case same.byResult[c.result()].Node != nil && !isReversal:
			seen[i], repeats = same.byResult[c.result()], append(repeats, i)
		case isReversal:
			seen[i], reversal = same.byChange[c.reversed()], i
		case before.mirrorOf(sub.resource, n).Node != nil:
			seen[i], mirror = before.mirrorOf(sub.resource, n), i
		case n.Role == diff.Entry:
			seen[i] = same.byPlace[c.place]
		}
	}
	drifted := (&scope{subject: sub, node: n, before: n.Before, after: n.After}).drifted()
	switch {
	case reversal >= 0:
		return recollection{s.reversed(sub, n, reversal, seen[reversal], len(repeats) > 0), seen}
	case mirror >= 0 && drifted != no:
		return recollection{mirrored(seen[mirror].Resource, drifted), seen}
	case repeats != nil && s.appliedSince(repeats[0]) != NotApplied:
		return recollection{s.returned(n, repeats, seen, drifted), seen}
	case repeats != nil:
		return recollection{seen: seen}
	}
	return recollection{}
}

// reversed judges a value that one resource takes from A to B, and then from B to A.
func (s *series) reversed(sub *subject, n *diff.Node, i int, then Sighting, repeats bool) Finding {
	const fact = "An earlier plan changed {path} the opposite way, and this one changes it back."
	switch sameSetting(sub, n, s.runs[i].subjectOf(then.Resource), then.Node) {
	case no:
		return Finding{Verdict: Real, Why: fact + " The configuration changed in between, so this is a deliberate revert."}
	case yes:
		return FlipFlop.Explain(Conflict, fact+" The configuration is the same in both, so something else decides the value.")
	default:
	}
	if repeats {
		return FlipFlop.Explain(Suspect, "{path} goes back and forth from one plan to the next. Check that the configuration does not.")
	}
	return FlipFlop.Explain(Suspect, fact+" The plans do not show whether the configuration changed in between; if it did, this is a deliberate revert.")
}

// sameSetting compares what two configurations say of a value. An expression may
// read a variable or a local, so one that looks the same proves nothing.
func sameSetting(a *subject, inA *diff.Node, b *subject, inB *diff.Node) truth {
	stateA, expressionsA := a.setting(inA)
	stateB, expressionsB := b.setting(inB)
	switch {
	case stateA == settingUnseen || stateB == settingUnseen:
		return maybe
	case stateA != stateB || !slices.EqualFunc(expressionsA, expressionsB, plan.Equal):
		return no
	case stateA == settingConstant && mirrors[topAttribute(inA).Key] == "":
		return yes
	}
	return maybe
}

func topAttribute(n *diff.Node) *diff.Node {
	for n.Parent.Role != diff.Root {
		n = n.Parent
	}
	return n
}

// mirrored judges a change that undoes what an earlier plan did through another resource.
func mirrored(other *plan.Resource, drifted truth) Finding {
	const fact = "An earlier plan changed the same value the opposite way, through {other}."
	finding := FlipFlop.Explain(Suspect, fact+" If both resources write to one object, each apply undoes the other's.")
	if drifted == yes {
		finding = FlipFlop.Explain(Conflict, fact+" That overwrote {path}, and this apply overwrites it again.")
	}
	finding.Other, finding.Fix = other, SharedOwnership.Info().Fix
	return finding
}

// returned judges a change that earlier plans had too.
func (s *series) returned(n *diff.Node, repeats []int, seen []Sighting, drifted truth) Finding {
	first, applies := repeats[0], 0
	for _, i := range repeats {
		if s.outcomes[i] == Applied {
			applies++
		}
	}
	then := seen[first].Node
	driftedThen := (&scope{subject: s.runs[first].subjectOf(seen[first].Resource), node: then, before: then.Before, after: then.After}).drifted()
	// Either the state got the planned value since, or the change outlived two applies.
	// One is not enough, as it may have failed before it came to this resource.
	proven := drifted == yes && (driftedThen == no || s.appliedSince(first) == Applied) || applies > 1
	var finding Finding
	switch {
	case !isExact(n.After):
		finding = Perpetual.Explain(Suspect, "{path} also changed in an earlier plan. Check whether it gets a new value on every run, or is being edited each time.")
		finding.Fix, finding.Snippet = VolatileValue.Info().Fix, NoSnippet
	case proven:
		finding = Perpetual.Explain(Conflict, "An earlier plan made this change to {path} and was applied, yet the change is back.")
	case s.appliedSince(first) == Applied:
		finding = Perpetual.Explain(Suspect, "An earlier plan had this change to {path} too, and was applied. Check that the apply did not fail or skip this resource.")
	default:
		finding = Perpetual.Explain(Suspect, "An earlier plan had this change to {path} too. If that plan was applied, the change has come back.")
	}
	return finding
}

var wholeVerbs = map[plan.Action]string{plan.Create: "created", plan.Read: "put off reading", plan.Replace: "replaced"}

// recallWhole judges an action that has no changed values to go by.
func (s *series) recallWhole(sub *subject) {
	r := sub.resource
	seen, first := make([]Sighting, len(s.earlier())), -1
	for i, before := range slices.Backward(s.earlier()) {
		if then := before.find(r); then != nil && then.Action == r.Action {
			seen[i], first = Sighting{Resource: then}, i
		} else if then != nil && then.Action != plan.NoOp {
			break // it was removed or edited on purpose
		}
	}
	if first < 0 {
		return
	}
	past := recollection{seen: seen}
	if outcome := s.appliedSince(first); outcome != NotApplied {
		past.Finding = s.returnedWhole(r, first, outcome)
	}
	if sub.Findings == nil && past.Verdict != "" {
		sub.add(sub.tree(), Finding{})
	}
	if len(sub.Findings) == 1 && s.weigh(&sub.Findings[0], past) {
		sub.Verdict = sub.Findings[0].Verdict
	}
}

func (s *series) returnedWhole(r *plan.Resource, first int, outcome Outcome) Finding {
	fact := "An earlier plan " + wholeVerbs[r.Action] + " this too"
	vanished := s.last.vanished(r.Address)
	existed := slices.ContainsFunc(s.earlier()[first+1:], func(between *run) bool {
		then := between.find(r)
		return then != nil && then.Action == plan.NoOp
	})
	var finding Finding
	switch {
	case r.Action == plan.Create && vanished && (existed || !s.runs[first].vanished(r.Address) || outcome == Applied):
		finding = Perpetual.Explain(Conflict, fact+", and was applied. Something has removed it since, and will again.")
	case r.Action == plan.Create && existed:
		finding = Perpetual.Explain(Suspect, fact+", and it existed for a while. Unless it was destroyed on purpose, something keeps removing it.")
	case outcome == Applied:
		finding = Perpetual.Explain(Suspect, fact+", and was applied. Check that the apply did not fail or skip it.")
	default:
		finding = Perpetual.Explain(Suspect, fact+". If that plan was applied, this comes back on every run.")
	}
	finding.Fix, finding.Snippet = "Find what it waits for or is triggered by, and end the change there.", NoSnippet
	if r.Action == plan.Create {
		finding.Fix = "Find what removes it, such as an inline block of another resource or a controller, and manage it in one place only."
	}
	return finding
}
