package site

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAShrunkProgramStillCollectsAndRecovers(t *testing.T) {
	b := &builder{root: "."}
	module := []byte(b.compile("./testdata/stress"))
	runner := filepath.Join(b.goTool("env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	path := filepath.Join(t.TempDir(), "stress.wasm")
	if b.check(os.WriteFile(path, module, 0o600)); b.err != nil {
		t.Fatal(b.err)
	}
	if bytes.Contains(module, []byte("main.recovers")) {
		t.Error("the names of functions are still there: has Go's table changed its layout?")
	}
	command := exec.CommandContext(t.Context(), "node", runner, path)
	command.Env = []string{} // the runner has little room for it
	if output, err := command.CombinedOutput(); err != nil || string(output) != "2000 true true true\n" {
		t.Errorf("%v: %s", err, output)
	}
	if _, err := shrink(module[:len(module)/2]); err == nil {
		t.Error("half a module is accepted")
	}
}
