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

// trace is where references lead, through module inputs and outputs.
type trace struct {
	*analysis
	sources []source
	deadEnd bool // at something that the plan does not show, such as a local value
	// readsMore is true if a reference leads to no resource, as to a variable that the expression may mix in.
	readsMore bool
}

// maxSources bounds a trace. One that would have more counts as a dead end.
const maxSources = 1000

func (a *analysis) traceReferences(module string, references []string) *trace {
	t := &trace{analysis: a}
	t.followAll(module, references)
	return t
}

func (t *trace) followAll(module string, references []string) {
	previous := ""
	for _, reference := range references {
		// Each reference is followed by its own prefixes, which would widen it.
		rest, isPrefix := strings.CutPrefix(previous, reference)
		if previous = reference; isPrefix && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			continue
		}
		found := t.resolve(module, reference)
		room := maxSources - len(t.sources)
		t.sources = append(t.sources, found.sources[:max(min(len(found.sources), room), 0)]...)
		t.deadEnd = t.deadEnd || found.deadEnd || len(found.sources) > room
		t.readsMore = t.readsMore || found.readsMore || len(found.sources) == 0 && reference != "count.index"
	}
}

// resolve remembers each trace, which also ends a cycle.
func (a *analysis) resolve(module, reference string) *trace {
	key := [2]string{module, reference}
	t := a.traces[key]
	if t == nil {
		t = &trace{analysis: a}
		a.traces[key] = t
		t.follow(module, plan.SplitAddress(reference))
	}
	return t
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
			t.followAll(t.plan.ParentModule(module), config.Call.References(config.Call.Expressions().Get(parts[1].Name)))
		}
	case "module":
		t.followModule(module, parts[1], parts[2:])
	case "data":
		t.addInstances(module, parts, 3)
	default:
		t.addInstances(module, parts, 2)
	}
}

// followModule follows an output, or with none named takes everything in the module.
func (t *trace) followModule(module string, call plan.AddressPart, output []plan.AddressPart) {
	address := inModule(module, "module."+call.Name)
	config := t.plan.ModuleAt(address)
	instances := []string{address + call.Key}
	if call.Key == "" && t.modules[address] == nil {
		instances = slices.DeleteFunc(slices.Clone(t.module(module).children), func(child string) bool {
			return child != address && !strings.HasPrefix(child, address+"[")
		})
	}
	for _, instance := range instances {
		if len(output) > 0 && config != nil {
			t.followAll(instance, plan.References(config.Output(output[0].Name)))
		} else {
			t.addChanged(instance)
		}
	}
}

func (t *trace) addChanged(module string) {
	for _, r := range t.module(module).resources {
		if r.Action != plan.NoOp {
			t.sources = append(t.sources, source{resource: r})
		}
	}
	for _, child := range t.module(module).children {
		t.addChanged(child)
	}
}

func (t *trace) addInstances(module string, parts []plan.AddressPart, length int) {
	if len(parts) < length {
		return
	}
	instance, attribute := plan.JoinAddress(parts[:length]), ""
	if len(parts) > length {
		attribute = parts[length].Name
	}
	key := parts[length-1].Key
	for _, r := range t.module(module).instances(strings.TrimSuffix(instance, key)) {
		if key == "" || strings.HasSuffix(r.Address, instance) {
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

// moduleIndex finds what is in a module instance.
type moduleIndex struct {
	resources []*plan.Resource
	children  []string
	blocks    map[string][]*plan.Resource // made when first needed
	heldBack  *[]*plan.Resource           // likewise: see heldBackReads
}

func (a *analysis) module(address string) *moduleIndex {
	if a.modules == nil {
		a.modules = map[string]*moduleIndex{}
		for _, r := range a.plan.Resources {
			m := a.module(r.Module)
			m.resources = append(m.resources, r)
		}
	}
	m := a.modules[address]
	if m == nil {
		m = new(moduleIndex)
		a.modules[address] = m
		if address != "" {
			parent := a.module(a.plan.ParentModule(address))
			parent.children = append(parent.children, address)
		}
	}
	return m
}

// instances finds those of a resource block, such as data.aws_region.current.
func (m *moduleIndex) instances(block string) []*plan.Resource {
	if m.blocks == nil {
		m.blocks = make(map[string][]*plan.Resource, len(m.resources))
		for _, r := range m.resources {
			name := r.Block()
			m.blocks[name] = append(m.blocks[name], r)
		}
	}
	return m.blocks[block]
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
