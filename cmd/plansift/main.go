// Plansift tells the real changes in a Terraform plan from the spurious ones.
package main

import (
	"flag"
	"log"
	"os"

	"plansift/analysis"
	"plansift/analysis/render"
)

func main() {
	log.SetFlags(0)
	flag.String("format", "json", "json")
	flag.Parse()
	data, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	r, err := analysis.Analyze([]analysis.Input{{Name: flag.Arg(0), Data: data}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	if err := render.JSON(os.Stdout, r); err != nil {
		log.Fatal(err)
	}
}
