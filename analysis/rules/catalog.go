package rules

import (
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"plansift/analysis/plan"
)

// A file is named for the provider whose types it covers: aws.yaml, or
// aws-relations.yaml. The rules in any*.yaml hold for every provider.
//
//go:embed catalog/*.yaml
var catalogFiles embed.FS

const anyProvider = "any"

// catalog maps providers to their rules, which are parsed when first needed.
var catalog = sync.OnceValue(func() map[string]func() []*Rule {
	files := map[string][]string{}
	entries, _ := catalogFiles.ReadDir("catalog") // embedded
	for _, entry := range entries {
		provider, _, _ := strings.Cut(strings.TrimSuffix(entry.Name(), ".yaml"), "-")
		files[provider] = append(files[provider], entry.Name())
	}
	loaders := map[string]func() []*Rule{}
	for provider, names := range files {
		loaders[provider] = sync.OnceValue(func() []*Rule { return parseCatalogFiles(names) })
	}
	return loaders
})

func parseCatalogFiles(names []string) []*Rule {
	var all []*Rule
	for _, name := range names {
		data, _ := catalogFiles.ReadFile("catalog/" + name) // embedded
		parser := parser{file: name}
		rules, err := parser.parse(data)
		if err != nil {
			panic(err) // a test parses every file
		}
		all = append(all, rules...)
	}
	return all
}

func providerRules(provider string) []*Rule {
	if load := catalog()[provider]; load != nil {
		return load()
	}
	return nil
}

// Catalog lists every built-in rule, by provider, file and line.
func Catalog() []*Rule {
	var all []*Rule
	for _, provider := range slices.Sorted(maps.Keys(catalog())) {
		all = append(all, providerRules(provider)...)
	}
	return all
}

// typeRules is what the rules say of one resource type.
type typeRules struct {
	root       *place
	onCreate   []*Rule
	standalone []*Rule // rules about other types, in which this one is the standalone side
}

func newTypeRules(resourceType string, team []*Rule) *typeRules {
	t := new(typeRules)
	var own []*Rule
	for _, rule := range slices.Concat(team, providerRules(plan.Provider(resourceType)), providerRules(anyProvider)) {
		if rule.Standalone && matchesAny(rule.Other, resourceType) {
			t.standalone = append(t.standalone, rule)
		}
		switch {
		case !rule.appliesToType(resourceType):
		case slices.Contains(rule.Changes, changeCreate):
			t.onCreate = append(t.onCreate, rule)
		default:
			own = append(own, rule)
		}
	}
	t.root = rootPlace(own)
	return t
}
