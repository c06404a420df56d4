// Package browsertest uses the built site in real browsers, as a person would.
package browsertest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"plansift/web/site"
)

var (
	dist    string          // the built site
	siteURL string          // where it is served, with a trailing slash
	browser context.Context // one Chromium for all tests, each of which has a tab
)

func TestMain(m *testing.M) {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

func run(m *testing.M) (code int, err error) {
	chromium, err := findProgram(os.Getenv("PLANSIFT_BROWSER"), "chromium", "chromium-browser", "google-chrome")
	if err != nil {
		return 1, errors.New("these tests need Chromium: put it on PATH, or set PLANSIFT_BROWSER")
	}
	if dist, err = os.MkdirTemp("", "plansift-dist"); err != nil {
		return 1, err
	}
	defer os.RemoveAll(dist)
	if err := site.Build("../..", dist, "test"); err != nil {
		return 1, err
	}
	server := httptest.NewServer(carelessHost())
	defer server.Close()
	siteURL = server.URL + sitePath

	allocator, cancel := chromedp.NewExecAllocator(context.Background(), chromiumOptions(chromium)...)
	defer cancel()
	browser, cancel = chromedp.NewContext(allocator)
	defer cancel()
	if err := chromedp.Do(browser, chromedp.Navigate("about:blank")); err != nil {
		return 1, err
	}
	return m.Run(), nil
}

const sitePath = "/tools/plan%20viewer/"

// carelessHost serves the site at a sub-path, uncompressed, and the engine with the wrong type.
func carelessHost() http.Handler {
	files := http.StripPrefix(strings.ReplaceAll(sitePath, "%20", " "), http.FileServer(http.Dir(dist)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if filepath.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		w.Header().Set("Access-Control-Allow-Origin", "*")
		files.ServeHTTP(w, r)
	})
}

func findProgram(names ...string) (path string, err error) {
	for _, name := range names {
		if path, err = exec.LookPath(name); err == nil {
			break
		}
	}
	return path, err
}

func chromiumOptions(path string) []chromedp.ExecAllocatorOption {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun, chromedp.WindowSize(1280, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to run as root without it
	}
	for _, name := range []string{"quic", "background-networking", "component-update", "sync", "dev-shm-usage"} {
		options = append(options, chromedp.Flag("disable-"+name, true))
	}
	return options
}
