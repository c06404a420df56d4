package rules

import (
	"cmp"
	"strings"

	"plansift/analysis/plan"
)

const policyDocumentType = "aws_iam_policy_document"

// rebuildPolicy writes the JSON that a deferred aws_iam_policy_document will
// give. It returns nil unless all of its input is in view.
func rebuildPolicy(source *plan.Resource) *plan.Value {
	arguments := source.After()
	if source.Type != policyDocumentType || arguments.Marked() || holdsStandIn(arguments) || arguments.Get("statement").HasUnknown() {
		return nil
	}
	for _, merged := range []string{"source_json", "override_json", "source_policy_documents", "override_policy_documents"} {
		if !arguments.Get(merged).IsEmpty() {
			return nil
		}
	}
	if arguments.Get("version").HasUnknown() || arguments.Get("policy_id").HasUnknown() {
		return nil
	}
	return withoutEmpty(
		plan.Member{Key: "Version", Value: plan.NewString(cmp.Or(arguments.Get("version").Text(), "2012-10-17"))},
		plan.Member{Key: "Id", Value: arguments.Get("policy_id")},
		plan.Member{Key: "Statement", Value: mapMembers(arguments.Get("statement"), rebuildStatement)},
	)
}

func rebuildStatement(block *plan.Value) *plan.Value {
	// The data source takes &{...} for ${...}, which Terraform itself would interpolate.
	block = eachText(block, func(text string) string { return strings.ReplaceAll(text, "&{", "${") })
	tests := map[string][]*plan.Value{}
	for _, condition := range elements(block.Get("condition")) {
		test := condition.Get("test").Text()
		tests[test] = append(tests[test], condition)
	}
	var conditions []plan.Member
	for test, blocks := range tests {
		conditions = append(conditions, plan.Member{Key: test, Value: groupBy(blocks, "variable", "values")})
	}
	return withoutEmpty(
		plan.Member{Key: "Sid", Value: block.Get("sid")},
		plan.Member{Key: "Effect", Value: plan.NewString(cmp.Or(block.Get("effect").Text(), "Allow"))},
		plan.Member{Key: "Action", Value: oneOrMany(block.Get("actions"))},
		plan.Member{Key: "NotAction", Value: oneOrMany(block.Get("not_actions"))},
		plan.Member{Key: "Resource", Value: oneOrMany(block.Get("resources"))},
		plan.Member{Key: "NotResource", Value: oneOrMany(block.Get("not_resources"))},
		plan.Member{Key: "Principal", Value: groupBy(elements(block.Get("principals")), "type", "identifiers")},
		plan.Member{Key: "NotPrincipal", Value: groupBy(elements(block.Get("not_principals")), "type", "identifiers")},
		plan.Member{Key: "Condition", Value: plan.NewObject(conditions...)},
	)
}

// groupBy merges blocks into one object, from each block's key to all its values.
func groupBy(blocks []*plan.Value, keyField, valuesField string) *plan.Value {
	groups := map[string][]*plan.Value{}
	for _, block := range blocks {
		key := block.Get(keyField).Text()
		groups[key] = append(groups[key], elements(block.Get(valuesField))...)
	}
	var members []plan.Member
	for key, values := range groups {
		members = append(members, plan.Member{Key: key, Value: oneOrMany(plan.NewList(values...))})
	}
	return plan.NewObject(members...)
}

func oneOrMany(list *plan.Value) *plan.Value {
	if len(list.Members()) == 1 {
		return list.At(0)
	}
	return list
}

func withoutEmpty(members ...plan.Member) *plan.Value {
	return mapMembers(plan.NewObject(members...), func(v *plan.Value) *plan.Value {
		if v.IsEmpty() {
			return nil
		}
		return v
	})
}
