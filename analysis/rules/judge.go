package rules

import (
	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

// analysis is the judging of one plan, with the indexes that it builds as it goes.
type analysis struct {
	plan      *plan.Plan
	team      []*Rule
	types     []string // in order of appearance
	byType    map[string][]*plan.Resource
	drift     map[string]*plan.Resource
	triggers  map[string]bool // addresses whose change invokes an action
	judged    map[*plan.Resource]*Judgement
	typeRules map[string]*typeRules
	pools     map[poolKey]*pool

	modules          map[string]*moduleIndex
	traces           map[[2]string]*trace        // by module and reference
	documents        map[*plan.Value]*plan.Value // see opened
	replacedValues   map[string]*plan.Resource
	deferredPolicies map[string]*plan.Resource // by what they grant
}

// subject is the judging of one resource.
type subject struct {
	*analysis
	*Judgement
	resource *plan.Resource
	schema   *schema.Attribute

	configuration *configuration // of the whole resource
	relocations   map[relocation]*diff.Node
	appliedPairs  map[*diff.Node]elementPairs
	doubtful      *diff.Node // an effect that may be the configuration's doing after all
}

func newAnalysis(p *plan.Plan, team []*Rule) *analysis {
	a := &analysis{
		plan: p, team: team,
		byType: map[string][]*plan.Resource{}, drift: map[string]*plan.Resource{}, triggers: map[string]bool{},
		judged: map[*plan.Resource]*Judgement{}, typeRules: map[string]*typeRules{}, pools: map[poolKey]*pool{},
		traces: map[[2]string]*trace{}, documents: map[*plan.Value]*plan.Value{},
	}
	for _, r := range p.Resources {
		if a.byType[r.Type] == nil {
			a.types = append(a.types, r.Type)
		}
		a.byType[r.Type] = append(a.byType[r.Type], r)
	}
	for _, r := range p.Drift {
		a.drift[r.Address] = r
	}
	for _, invocation := range p.Invocations {
		a.triggers[invocation.Trigger] = true
	}
	return a
}

// Judge gives a verdict for each resource that is not a plain no-op, in the plan's order.
func Judge(p *plan.Plan, team []*Rule) []*Judgement {
	return newAnalysis(p, team).judgeAll()
}

func (a *analysis) judgeAll() []*Judgement {
	var judgements []*Judgement
	for _, r := range a.plan.Resources {
		if r.IsNews() {
			judgements = append(judgements, a.judge(r))
		}
	}
	findRenames(judgements)
	return judgements
}

func (a *analysis) subjectOf(r *plan.Resource) *subject {
	return &subject{analysis: a, Judgement: &Judgement{Resource: r, Verdict: Real}, resource: r, schema: schema.Providers().Of(r.Type, r.Data)}
}

// judge starts from real, which is also what a cycle of references sees.
func (a *analysis) judge(r *plan.Resource) (j *Judgement) {
	if j = a.judged[r]; j != nil {
		return j
	}
	sub := a.subjectOf(r)
	j = sub.Judgement
	a.judged[r] = j
	defer func() {
		// What the panic says is left out, as it may quote a secret.
		if recover() != nil {
			*j = Judgement{Resource: r, Verdict: Real, Findings: []Finding{{
				Node: new(diff.Node), Verdict: Real,
				Why: "plansift failed while judging this resource, so it counts as real. Please report this.",
			}}}
		}
	}()
	switch r.Action {
	case plan.Update, plan.Replace:
		sub.judgeChange()
	case plan.Create:
		sub.judgeCreate()
	case plan.Read:
		sub.judgeRead()
	default:
	}
	if len(r.Unread) > 0 {
		j.Verdict = Real
	}
	return j
}

func (sub *subject) rules() *typeRules {
	t := sub.typeRules[sub.resource.Type]
	if t == nil {
		t = newTypeRules(sub.resource.Type, sub.team)
		sub.typeRules[sub.resource.Type] = t
	}
	return t
}

// tree is a bare root for a resource that has only one side, and so needs no diff.
func (sub *subject) tree() *diff.Node {
	if sub.Tree == nil {
		sub.Tree = &diff.Node{Before: sub.resource.Before(), After: sub.resource.After(), Schema: sub.schema, Op: diff.Added}
	}
	return sub.Tree
}

func (sub *subject) judgeCreate() {
	for _, rule := range sub.rules().standalone {
		if finding, found := sub.recreatedStandalone(rule); found {
			sub.Verdict, sub.Findings = finding.Verdict, []Finding{finding}
			return
		}
	}
	for _, rule := range sub.rules().onCreate {
		s := scope{subject: sub, node: sub.tree(), after: sub.resource.After()}
		if finding := s.conclude(rule, s.relate(rule, rule.conditions)); finding.Verdict != "" {
			sub.Verdict, sub.Findings = finding.Verdict, []Finding{finding}
			return
		}
	}
	if sub.vanished(sub.resource.Address) {
		sub.Findings = []Finding{{Node: sub.tree(), Verdict: Real, Why: "This was deleted outside Terraform, and apply creates it again."}}
	}
}

func (sub *subject) judgeChange() {
	sub.Tree = diff.Compare(sub.resource.Before(), sub.resource.After(), sub.schema)
	for _, path := range sub.resource.ReplacePaths {
		if n := sub.Tree.MarkForcing(path); n != nil {
			sub.Forcing = append(sub.Forcing, n)
		} else {
			sub.HiddenForcing = true
		}
	}
	sub.judgeNode(sub.Tree, sub.rules().root)
	if sub.Findings == nil {
		sub.judgeEffectsAlone()
	}
	sub.addReservations()
	sub.Settle()
}
