package rules

import (
	"slices"
	"strings"

	"plansift/analysis/plan"
)

// source is a resource that an expression reads, and the attribute if it names one.
type source struct {
	resource  *plan.Resource
	attribute string
}

// trace follows references through module inputs and outputs.
type trace struct {
	*analysis
	sources []source
	deadEnd bool // at something that the plan does not show, such as a local value
	visited map[[2]string]bool
}

func (a *analysis) traceReferences(module string, references []string) *trace {
	t := &trace{analysis: a, visited: map[[2]string]bool{}}
	t.followAll(module, references)
	return t
}

func (t *trace) followAll(module string, references []string) {
	previous := ""
	for _, reference := range references {
		// Each reference is followed by its own prefixes, which would widen it.
		isPrefix := strings.HasPrefix(previous, reference+".") || strings.HasPrefix(previous, reference+"[")
		if previous = reference; !isPrefix && !t.visited[[2]string{module, reference}] {
			t.visited[[2]string{module, reference}] = true
			t.follow(module, plan.SplitAddress(reference))
		}
	}
}

func (t *trace) follow(module string, parts []plan.AddressPart) {
	if len(parts) < 2 {
		return
	}
	switch parts[0].Name {
	case "path", "terraform", "count":
	case "local", "each", "self":
		t.deadEnd = true
	case "var":
		if config := t.plan.ModuleAt(module); module != "" && config != nil {
			t.followAll(parentModule(module), plan.References(config.Call.Expressions().Get(parts[1].Name)))
		}
	case "module":
		t.followModule(inModule(module, "module."+parts[1].Name), parts[1].Key, parts[2:])
	case "data":
		t.addInstances(module, parts, 3)
	default:
		t.addInstances(module, parts, 2)
	}
}

// followModule follows an output, or with none named takes everything in the module.
func (t *trace) followModule(call, key string, output []plan.AddressPart) {
	config := t.plan.ModuleAt(call)
	for _, instance := range t.blocks().moduleInstances[call] {
		switch {
		case key != "" && instance != call+key:
		case len(output) > 0 && config != nil:
			t.followAll(instance, plan.References(config.Output(output[0].Name)))
		default:
			for _, r := range t.blocks().changedIn[instance] {
				t.sources = append(t.sources, source{resource: r})
			}
		}
	}
}

func (t *trace) addInstances(module string, parts []plan.AddressPart, length int) {
	if len(parts) < length {
		return
	}
	address, attribute := inModule(module, plan.JoinAddress(parts[:length])), ""
	if len(parts) > length {
		attribute = parts[length].Name
	}
	key := parts[length-1].Key
	for _, r := range t.blocks().instances[strings.TrimSuffix(address, key)] {
		if key == "" || r.Address == address {
			t.sources = append(t.sources, source{r, attribute})
		}
	}
}

func inModule(module, address string) string {
	if module == "" {
		return address
	}
	return module + "." + address
}

func parentModule(module string) string {
	parts := plan.SplitAddress(module)
	return plan.JoinAddress(parts[:max(len(parts)-2, 0)])
}

// blockIndex finds the instances of resource and module blocks.
type blockIndex struct {
	instances       map[string][]*plan.Resource
	moduleInstances map[string][]string
	changedIn       map[string][]*plan.Resource // a module instance, or those below it
}

func (a *analysis) blocks() *blockIndex {
	if a.blockIndex != nil {
		return a.blockIndex
	}
	index := &blockIndex{map[string][]*plan.Resource{}, map[string][]string{}, map[string][]*plan.Resource{}}
	parents := map[string]string{}
	for _, r := range a.plan.Resources {
		block := inModule(r.Module, r.Block())
		index.instances[block] = append(index.instances[block], r)
		for module := r.Module; module != ""; module = parents[module] {
			if _, known := parents[module]; !known {
				parents[module] = parentModule(module)
				parts := plan.SplitAddress(module)
				call := strings.TrimSuffix(module, parts[len(parts)-1].Key)
				index.moduleInstances[call] = append(index.moduleInstances[call], module)
			}
			if r.Action != plan.NoOp {
				index.changedIn[module] = append(index.changedIn[module], r)
			}
		}
	}
	a.blockIndex = index
	return index
}

// origins stands in for an attribute that is not known yet: its own address, and those that it reads.
func (a *analysis) origins(r *plan.Resource, attribute string) []*plan.Value {
	sources := []source{{r, attribute}}
	if block, found := a.plan.BlockOf(r); found {
		sources = slices.Concat(sources, a.traceReferences(r.Module, plan.References(block.Expressions().Get(attribute))).sources)
	}
	tokens := make([]*plan.Value, len(sources))
	for i, s := range sources {
		tokens[i] = plan.NewString("(" + s.resource.Address + " " + s.attribute + ")")
	}
	return tokens
}
