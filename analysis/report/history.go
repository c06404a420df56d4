package report

// History tells how the reported plan relates to those before it.
type History struct {
	Plans   []string // their names, oldest first; the last is the one reported
	Assumed []string // what the plans themselves could not tell
	// New and Gone are the addresses that change only in the last plan, or only in the one before it.
	New, Gone []string
}

// Moment is what one plan does to a value.
type Moment struct {
	Plan          string // as in History.Plans
	Before, After string
	Present       bool // false if that plan leaves the value alone
}
