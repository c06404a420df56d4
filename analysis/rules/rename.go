package rules

import (
	"strings"

	"plansift/analysis/plan"
)

// maxRenameShapes bounds the sets of arguments that are tried for one type.
const maxRenameShapes = 16

// findRenames links each delete with the one create that has all the same arguments.
func findRenames(judgements []*Judgement) {
	deletes := map[string][]*Judgement{}
	for _, j := range judgements {
		if j.Resource.Action == plan.Delete && j.Resource.Deposed == "" {
			deletes[j.Resource.Type] = append(deletes[j.Resource.Type], j)
		}
	}
	// For each type and list of arguments, the deletes and creates by their values.
	shapes := map[string]map[string]*renameGroup{}
	shapeCount := map[string]int{}
	for _, j := range judgements {
		r := j.Resource
		if r.Action != plan.Create || deletes[r.Type] == nil {
			continue
		}
		arguments := knownArguments(r.After())
		shape := r.Type + " " + strings.Join(arguments, " ")
		if shapes[shape] == nil && arguments != nil && shapeCount[r.Type] < maxRenameShapes {
			shapeCount[r.Type]++
			shapes[shape] = groupDeletes(deletes[r.Type], arguments)
		}
		if group := shapes[shape][fingerprint(r.After(), arguments)]; group != nil {
			group.creates = append(group.creates, j)
		}
	}
	matches := map[*Judgement][]*Judgement{}
	for _, groups := range shapes {
		for _, group := range groups {
			if len(group.deletes) == 1 {
				matches[group.deletes[0]] = append(matches[group.deletes[0]], group.creates...)
			}
		}
	}
	for deleted, created := range matches {
		if len(created) == 1 {
			deleted.Twin, created[0].Twin = created[0].Resource, deleted.Resource
		}
	}
}

type renameGroup struct{ deletes, creates []*Judgement }

func groupDeletes(deletes []*Judgement, arguments []string) map[string]*renameGroup {
	groups := map[string]*renameGroup{}
	for _, j := range deletes {
		key := fingerprint(j.Resource.Before(), arguments)
		if groups[key] == nil {
			groups[key] = new(renameGroup)
		}
		groups[key].deletes = append(groups[key].deletes, j)
	}
	return groups
}

func knownArguments(planned *plan.Value) []string {
	var arguments []string
	for _, m := range planned.Members() {
		if !m.Value.HasUnknown() && !m.Value.IsZero() && m.Value.Kind() != plan.Withheld && mirrors[m.Key] == "" && m.Key != "region" {
			arguments = append(arguments, m.Key)
		}
	}
	return arguments
}

func fingerprint(object *plan.Value, arguments []string) string {
	var b strings.Builder
	for _, key := range arguments {
		b.WriteString(withoutZeros(object.Get(key)).Key())
	}
	return b.String()
}
