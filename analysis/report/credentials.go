package report

import (
	"regexp"
	"slices"
	"strings"

	"plansift/analysis/plan"
)

// credentialName ends the name of something that holds a credential: db_password
// does, and password_length or secret_arn do not.
const credentialName = `(?:passw(?:or)?d|passphrase|(?:\b|_)(?:pass|pwd)|secret|token|credentials?|authorization|conn(?:ection)?[_-]?str(?:ing)?|` +
	`(?:api|private|secret|access|account|master|license|signing|encryption|auth|shared|client|app|instrumentation)[_-]?key)` +
	`(?:[_-]?(?:value|string|data|pem|json|hash|base64|b64|base|\d+))?`

var (
	credentialKey   = regexp.MustCompile(`(?i)` + credentialName + `$`)
	credentialHints = []string{"pass", "pwd", "secret", "token", "cred", "auth", "conn", "key"}
	// notCredential is a switch, or a pointer to where a secret is kept.
	notCredential = regexp.MustCompile(`(?i)^(?:(?:true|false|null|none|required|optional|\*+)$|arn:aws|/subscriptions/|projects/|@Microsoft\.KeyVault|\$\{|\{\{|\((?:known after apply|sensitive)|\$[A-Z_]+$)`)
)

func isCredentialKey(key string) bool {
	return containsAny(strings.ToLower(key), credentialHints) && credentialKey.MatchString(key)
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// holdsCredential reports whether an entry is a credential by its name, or by the
// name beside it, as in {name = "DB_PASSWORD", value = "..."}.
func holdsCredential(object *plan.Value, key string, v *plan.Value) bool {
	if v.Kind() == plan.List {
		v = v.At(0)
	}
	if v.Kind() != plan.String && v.Kind() != plan.Number || v.IsZero() {
		return false
	}
	named := isCredentialKey(key)
	if strings.HasSuffix(strings.ToLower(key), "value") {
		named = named || slices.ContainsFunc(object.Members(), func(m plan.Member) bool {
			label := strings.ToLower(m.Key)
			return (strings.HasSuffix(label, "name") || strings.HasSuffix(label, "key")) && isCredentialKey(m.Value.Text())
		})
	}
	return named && !notCredential.MatchString(v.Text())
}

// credentialPatterns find credentials inside text. The secret is the group that
// matches, and a pattern is tried only if the text has one of its hints.
var credentialPatterns = []struct {
	hints   []string
	pattern *regexp.Regexp
}{
	{[]string{"private key"}, regexp.MustCompile(`(?s)-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----\s*(.+?)\s*(?:-----END|$)`)},
	{[]string{"://"}, regexp.MustCompile(`://[^\s/:@"']*:([^\s"'/]+)@|://([\w-]{20,})@`)},
	{[]string{"sig=", "signature="}, regexp.MustCompile(`(?i)[?&](?:sig|x-amz-signature|x-goog-signature)=([^&\s"']+)`)},
	{[]string{"bearer ", "basic "}, regexp.MustCompile(`\b(?:Bearer|Basic) ([\w.~+/-]{12,}=*)`)},
	{[]string{"hooks.slack.com"}, regexp.MustCompile(`hooks\.slack\.com/services/([\w/]+)`)},
	{
		[]string{"ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-", "xox", "_live_", "aiza", "eyj", "hvs."},
		regexp.MustCompile(`\b(gh[posu]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}|[sr]k_live_\w{16,}|AIza[\w-]{35}|hvs\.[\w-]{20,}|eyJ[\w-]{8,}\.eyJ[\w-]+\.[\w-]+)`),
	},
	{credentialHints, regexp.MustCompile(`(?i)(?:^|[^:\w])[\w.-]*?` + credentialName + `(?:\\*["']?[ \t]*(?:=>?|:)[ \t]*` + assigned + `|>([^<]+)</)`)},
	{credentialHints, regexp.MustCompile(`(?i)--[\w-]*` + credentialName + ` +` + assigned)},
	{credentialHints, regexp.MustCompile(`(?i)(?:name|key)\\*"?\s*[:=]\s*\\*"?[\w.-]*` + credentialName + `\\*"?,?\s*\\*"?value\\*"?\s*[:=]\s*` + assigned)},
}

const assigned = `(?:"((?:[^"\\\n]|\\.)+)"|\\+"([^"\n]+?)\\+"|'([^'\n]+)'|([^\s"';&{\[|>\\][^\s;&]*))`

func credentialSpans(text string) []span {
	var spans []span
	lower := strings.ToLower(text)
	for _, c := range credentialPatterns {
		if !containsAny(lower, c.hints) {
			continue
		}
		for _, groups := range c.pattern.FindAllStringSubmatchIndex(text, -1) {
			for group := range slices.Chunk(groups[2:], 2) {
				if group[0] >= 0 && !notCredential.MatchString(text[group[0]:]) && !notCredential.MatchString(text[group[0]:group[1]]) {
					spans = append(spans, span{group[0], group[1]})
				}
			}
		}
	}
	return spans
}
