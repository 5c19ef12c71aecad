package gcp

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	oci "github.com/opencontainers/image-spec/specs-go/v1"
	"google.golang.org/api/googleapi"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// imageName has the repository, the tag and the digest that follow a registry's host.
var imageName = lazyregexp.New(`^([a-z0-9]+(?:(?:[._/]|__|-+)[a-z0-9]+)*)(?::(\w[\w.-]*))?(?:@(sha256:[0-9a-f]{64}))?$`)

// ErrOtherRegistry is returned for an image that Google does not hold. No other registry is ever contacted.
var ErrOtherRegistry = errors.New("it is not in one of Google's registries, and Flowmedic contacts no other")

// ImageDigest returns what an image's tag points at now.
func (c *Client) ImageDigest(ctx context.Context, image string) (string, error) {
	found, err := probe{client: c}.image(ctx, image)
	if err != nil {
		return "", err
	}
	if found.Missing {
		return "", &googleapi.Error{Code: http.StatusNotFound, Message: "no such image"}
	}
	return found.Digest, nil
}

// image describes an image, with Missing set if it does not exist.
// The error is ErrOtherRegistry if it is not in one of Google's registries.
func (p probe) image(ctx context.Context, image string) (*diagnostics.Image, error) {
	host, rest, _ := strings.Cut(image, "/")
	if !googleRegistry.MatchString(host) {
		return nil, ErrOtherRegistry
	}
	name := imageName.FindStringSubmatch(rest)
	if name == nil {
		return nil, errors.New("its name is not valid")
	}
	path, tag, digest := name[1], name[2], name[3]
	return shared(ctx, p, "image "+image, func(ctx context.Context) (*diagnostics.Image, error) {
		found, err := inspect(ctx, repository{p.client, host, path}, cmp.Or(digest, tag, "latest"))
		if err != nil {
			return nil, err
		}
		found.Name, found.Entrypoint = image, p.client.config.Redactor.Name(found.Entrypoint)
		return &found, nil
	})
}

// A manifest describes one image or, if it has Manifests, is the index of an image for several platforms.
type manifest struct {
	oci.Manifest
	Manifests []oci.Descriptor `json:"manifests"`
}

// inspect describes the image with a tag or digest. Of an index, it reads the amd64 image, or else the first.
func inspect(ctx context.Context, r repository, reference string) (diagnostics.Image, error) {
	image, digest, err := getDocument[manifest](ctx, r, "manifests", reference)
	if isUnknownImage(err) {
		return diagnostics.Image{Missing: true}, nil
	}
	if err != nil {
		return diagnostics.Image{}, err
	}
	found := diagnostics.Image{Digest: digest}
	if image.Manifests != nil {
		var chosen string
		if chosen, found.Architectures = linuxImages(image.Manifests); chosen == "" {
			return found, errors.New("its index lists no Linux image")
		}
		if image, _, err = getDocument[manifest](ctx, r, "manifests", chosen); err != nil {
			return found, err
		}
	}
	config, _, err := getDocument[oci.Image](ctx, r, "blobs", string(image.Config.Digest))
	if err != nil {
		return found, err
	}
	for _, layer := range image.Layers {
		found.Bytes += layer.Size
	}
	if found.Architectures == nil && config.Architecture != "" {
		found.Architectures = []string{config.Architecture}
	}
	found.Entrypoint = programOf(config.Config.Entrypoint)
	return found, nil
}

// linuxImages returns the digest of an index's amd64 image, or else of its first, and all its architectures.
func linuxImages(index []oci.Descriptor) (chosen string, architectures []string) {
	for _, image := range index {
		if image.Platform == nil || image.Platform.OS != "linux" {
			continue // an attestation
		}
		if chosen == "" || image.Platform.Architecture == "amd64" {
			chosen = string(image.Digest)
		}
		architectures = append(architectures, image.Platform.Architecture)
	}
	return chosen, architectures
}

// programOf returns the program that an entrypoint starts, without arguments, or "".
// It looks through a wrapper such as tini around a launcher, but not through "sh -c", which passes no arguments on.
func programOf(entrypoint []string) string {
	if len(entrypoint) == 0 {
		return ""
	}
	last := entrypoint[len(entrypoint)-1]
	if strings.HasSuffix(last, "_template_launcher") && !slices.Contains(entrypoint, "-c") {
		return last
	}
	return entrypoint[0]
}
