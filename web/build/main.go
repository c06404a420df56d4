// Command build writes the site to dist/, and can serve it. Run it from the repository's root.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"

	"plansift/web/site"
)

func main() {
	log.SetFlags(0)
	serve := flag.Bool("serve", false, "serve the site on loopback after building it")
	port := flag.Int("port", 0, "the port to serve on (default: any free one)")
	out := flag.String("out", "dist", "the folder to write")
	version := flag.String("version", "0.0.0-dev", "the version that the page shows")
	flag.Parse()

	if err := site.Build(".", *out, *version); err != nil {
		log.Fatal(err)
	}
	if !*serve {
		return
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("plansift is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(*out)), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.Serve(listener))
}
