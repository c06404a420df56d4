package rules

import (
	"slices"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// standIns are what CI systems and sanitisers put in place of a secret. Two
// different values then look equal.
var standIns = []string{"***", "[MASKED]", "[REDACTED]", "[secure]", "((redacted))", "REDACTED_SENSITIVE", "(sensitive value)"}

func holdsStandIn(v *plan.Value) bool { return slices.ContainsFunc(standIns, v.Mentions) }

// addReservations adds what speaks against folding a resource whose every leaf is explained.
func (sub *subject) addReservations() {
	r, worst := sub.resource, worstOf(sub.Findings)
	if worst == Real || worst == "" {
		return
	}
	switch {
	case sub.triggers[r.Address]:
		sub.add(sub.Tree, Finding{Verdict: Real, Why: "Applying this invokes an action, however harmless the change itself is."})
	case r.Importing || r.MovedFrom != "":
		if worst == Noise && r.Action == plan.Update {
			sub.add(sub.Tree, Finding{Verdict: Real, Why: "The update is noise, but the resource is also being imported or moved."})
		}
	}
	if worst == Suspect {
		return
	}
	if holdsStandIn(r.After()) || sub.plan.Sanitized && r.Marked() {
		sub.add(sub.Tree, Finding{Verdict: Suspect, Cause: WriteOnly, Why: "Some values were masked before the plan got here, so a change in them would not show. Check the unmasked plan."})
	}
	if r.CutOff {
		sub.add(sub.Tree, Finding{Verdict: Suspect, Why: "The text ends before this resource does, so more of it may change. Check the whole plan."})
	}
	if sub.doubtful != nil {
		sub.add(sub.doubtful, Finding{
			Verdict: Suspect, Cause: StateOnly, Unseen: sub.plan.Form == plan.FormText,
			Why: "{path} turns unknown. That is probably the provider recomputing it, but check that the configuration does not set it.",
		})
	}
}

func worstOf(findings []Finding) Verdict {
	var worst Verdict
	for i := range findings {
		worst = Worse(worst, findings[i].Verdict)
	}
	return worst
}

// Settle derives the verdict of an update or a replacement from its findings.
func (j *Judgement) Settle() {
	j.Verdict = worstOf(j.Findings)
	if j.Resource.Action == plan.Replace {
		forcing := j.ForcingVerdict()
		allRead := !j.Resource.CutOff && len(j.Resource.Unread) == 0 // or else something unread may force it too
		j.ForcedNeedlessly = allRead && (forcing == Noise || forcing == Conflict)
		if j.Verdict = Worse(j.Verdict, forcing); j.Verdict == Noise || j.Verdict == Conflict {
			j.Verdict = NeedlessReplace
		}
	}
	if j.Verdict == "" || len(j.Resource.Unread) > 0 {
		j.Verdict = Real
	}
}

// ForcingVerdict judges the reason for a replacement. One that was asked for, or
// that has no visible reason, is real.
func (j *Judgement) ForcingVerdict() Verdict {
	if reason := j.Resource.Reason; reason != "" && reason != "replace_because_cannot_update" || j.Forcing == nil || j.HiddenForcing {
		return Real
	}
	// What is found at a node also holds for the values above and below it.
	within, at := map[*diff.Node]Verdict{}, map[*diff.Node]Verdict{}
	for i := range j.Findings {
		if f := &j.Findings[i]; f.Node.Role != diff.Root {
			at[f.Node] = Worse(at[f.Node], f.Verdict)
			for n := f.Node; n != nil; n = n.Parent {
				within[n] = Worse(within[n], f.Verdict)
			}
		}
	}
	var worst Verdict
	for _, forcing := range j.Forcing {
		verdict := within[forcing]
		for n := forcing; n != nil && verdict == ""; n = n.Parent {
			verdict = at[n]
		}
		if verdict == "" {
			verdict = Suspect // only empty or computed values differ there
		}
		worst = Worse(worst, verdict)
	}
	return worst
}
