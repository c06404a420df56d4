// Package analysis is the one entry point: it takes the bytes of a plan, and
// returns a report that is safe to show. It does no I/O.
package analysis

import (
	"plansift/analysis/plan"
	"plansift/analysis/report"
	"plansift/analysis/rules"
)

// Input is a file or a paste. The report refers to Data, which must not change afterwards.
type Input struct {
	Name string
	Data []byte
}

// Analyze reports on the last of the inputs. Any others are earlier plans, oldest first.
func Analyze(inputs []Input, team []*rules.Rule) (*report.Report, error) {
	if len(inputs) == 0 {
		return nil, plan.ErrEmpty
	}
	if len(inputs[len(inputs)-1].Data) > MaxInputBytes {
		return nil, ErrTooLarge
	}
	plans, err := read(inputs[len(inputs)-1].Data)
	if err != nil {
		return nil, err
	}
	units := make([]report.Unit, len(plans))
	for i, p := range plans {
		units[i] = report.Unit{Plan: p, Judgements: rules.Judge(p, team)}
	}
	return report.New(units, nil), nil
}
