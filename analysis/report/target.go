package report

import (
	"strings"
)

// Target is the resource's -target argument, quoted for a POSIX shell. It is empty
// for what cannot be targeted, and where the address as shown is not the true one.
func (r *Resource) Target() string {
	if r.isOutput || r.Action == Invoke || r.Address != r.judgement.Resource.Address {
		return ""
	}
	return "-target='" + strings.ReplaceAll(r.Address, "'", `'\''`) + "'"
}
