package rules

import (
	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// setting is what the configuration shows of one attribute.
type setting uint8

const (
	settingUnseen   setting = iota // there is no configuration, or a dynamic block may set it
	settingOmitted                 // its block is there without it
	settingConstant                // it is, or lies in, a constant
	settingComputed                // it is an expression
	settingInside                  // it lies in an expression
)

// setting finds the expressions for a node. There can be several, as the blocks
// of a set cannot be matched with those of the configuration.
func (sub *subject) setting(n *diff.Node) (setting, []*plan.Value) {
	switch n.Role {
	case diff.Root:
		block, found := sub.plan.BlockOf(sub.resource)
		if !found {
			return settingUnseen, nil
		}
		if sub.expressions == nil {
			sub.expressions = block.Expressions()
		}
		return settingOmitted, []*plan.Value{sub.expressions}
	case diff.Entry:
		outer, blocks := sub.setting(n.Parent)
		switch {
		case outer == settingComputed:
			return settingInside, blocks
		case outer != settingOmitted:
			return outer, blocks
		case blocks == nil:
			return settingUnseen, nil
		}
		return settingIn(blocks, n.Key)
	default:
		outer, blocks := sub.setting(n.Parent)
		if outer == settingOmitted && n.Role == diff.Element && len(blocks) < len(n.Parent.After.Members()) {
			return settingUnseen, blocks // some of the blocks are dynamic
		}
		return outer, blocks
	}
}

// settingIn gives settingOmitted with the nested blocks, if the key names blocks.
func settingIn(blocks []*plan.Value, key string) (setting, []*plan.Value) {
	result := settingOmitted
	var found []*plan.Value
	for _, block := range blocks {
		for _, expression := range elements(block.Get(key)) {
			switch constant := expression.Get("constant_value"); {
			case constant.Kind() == plan.Null:
				continue
			case constant != nil:
				result = max(result, settingConstant)
			case block.Get(key).Kind() == plan.Object && (expression.IsEmpty() || expression.Get("references").Kind() == plan.List):
				result = settingComputed
			}
			found = append(found, expression)
		}
	}
	return result, found
}

// configured reports whether the configuration sets the node's attribute.
func (sub *subject) configured(n *diff.Node) truth {
	state, expressions := sub.setting(n)
	switch {
	case state == settingUnseen && expressions == nil:
		return maybe
	case state == settingOmitted && expressions == nil:
		return no
	}
	return yes
}
