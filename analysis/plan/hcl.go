package plan

import (
	"fmt"
	"strings"
	"unicode"
)

// IsIdentifier reports whether a key can stand in HCL without quotes.
func IsIdentifier(key string) bool {
	for i := range len(key) {
		c := key[i]
		letter := c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		if !letter && (i == 0 || c != '-' && (c < '0' || c > '9')) {
			return false
		}
	}
	return key != ""
}

var hclEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`, "${", "$${", "%{", "%%{")

// QuoteHCL writes text as an HCL string that holds exactly that text, with no
// template and no character that a terminal would act on.
func QuoteHCL(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range hclEscapes.Replace(text) {
		switch {
		case unicode.IsPrint(r):
			b.WriteRune(r)
		case r > 0xffff:
			fmt.Fprintf(&b, `\U%08x`, r)
		default:
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
