package analysis

import (
	"bytes"

	"plansift/analysis/plan"
)

// read finds the plans in an input.
func read(data []byte) ([]*plan.Plan, error) {
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return nil, plan.ErrEmpty
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return nil, plan.ErrBinary
	case start[0] != '{':
		return nil, plan.ErrNotPlan
	}
	p, err := plan.ReadJSON(data)
	if err != nil {
		return nil, err
	}
	return []*plan.Plan{p}, nil
}
