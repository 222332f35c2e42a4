// Command pulumi-resource-kubernetes serves the official Kubernetes provider. The module's own command embeds
// generated schemas that the module lacks; only SDK generation and import read them, so empty ones do for tests.
package main

import (
	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"
	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/version"
)

func main() {
	empty := []byte("{}")
	provider.Serve("kubernetes", version.Version, empty, empty)
}
