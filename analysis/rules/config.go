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

// configuration is what sets one attribute. It is shared by all the blocks of a
// list, as those of a set cannot be matched with those of the configuration.
type configuration struct {
	state       setting
	expressions []*plan.Value
	planned     []*plan.Value             // the blocks that the expressions become
	within      map[string]*configuration // made when first needed
	traced      *trace                    // likewise
}

func (sub *subject) configurationOf(n *diff.Node) *configuration {
	if n.Role == diff.Root {
		if sub.configuration == nil {
			sub.configuration = new(configuration)
			if block, found := sub.plan.BlockOf(sub.resource); found {
				*sub.configuration = configuration{state: settingOmitted, expressions: []*plan.Value{block.Expressions()}, planned: []*plan.Value{sub.resource.After()}}
			}
		}
		return sub.configuration
	}
	outer := sub.configurationOf(n.Parent)
	switch {
	case n.Role == diff.Entry:
		return outer.entry(n.Key)
	case n.Role == diff.Element && outer.state == settingOmitted && len(outer.expressions) < len(outer.planned):
		return &configuration{expressions: outer.expressions} // some of the blocks are dynamic
	}
	return outer
}

func (c *configuration) entry(key string) *configuration {
	switch {
	case c.state == settingComputed:
		key = "" // every entry lies in the same expressions
	case c.state != settingOmitted:
		return c
	case c.expressions == nil:
		return new(configuration)
	}
	inner := c.within[key]
	if inner != nil {
		return inner
	}
	inner = &configuration{state: settingInside, expressions: c.expressions}
	if c.state == settingOmitted {
		inner.state, inner.expressions = settingIn(c.expressions, key)
	}
	for i := 0; i < len(c.planned) && inner.state == settingOmitted; i++ {
		inner.planned = append(inner.planned, elements(c.planned[i].Get(key))...)
	}
	if c.within == nil {
		c.within = map[string]*configuration{}
	}
	c.within[key] = inner
	return inner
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
	switch c := sub.configurationOf(n); {
	case c.state == settingUnseen && c.expressions == nil:
		return maybe
	case c.state == settingOmitted && c.expressions == nil:
		return no
	}
	return yes
}
