package gcp

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	"google.golang.org/api/googleapi"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// maxConfigBytes bounds an image's configuration, which is a few kilobytes.
const maxConfigBytes = 4 << 20

var googleRegistry = lazyregexp.New(`^(?:([a-z]+)\.)?gcr\.io$|^([a-z0-9-]+)-docker\.pkg\.dev$`)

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

func (p probe) image(ctx context.Context, image string) (*diagnostics.Image, error) {
	reference, err := name.ParseReference(image)
	if err != nil {
		return nil, errors.New("its name is not valid")
	}
	registry := reference.Context().RegistryStr()
	if !googleRegistry.MatchString(registry) {
		return nil, ErrOtherRegistry
	}
	client, err := p.client.httpClient()
	if err != nil {
		return nil, err
	}
	guarded := registryTransport{next: client.Transport, emulator: p.client.config.EmulatorHost}
	return shared(ctx, p, "image "+image, func(ctx context.Context) (*diagnostics.Image, error) {
		return call(ctx, p.client, registry, func(ctx context.Context) (*diagnostics.Image, error) {
			found, err := inspect(reference, remote.WithContext(ctx), remote.WithTransport(guarded),
				remote.WithRetryStatusCodes(), remote.WithRetryPredicate(func(error) bool { return false }))
			if refusal, refused := errors.AsType[*transport.Error](err); refused {
				return nil, &googleapi.Error{Code: refusal.StatusCode, Message: refusal.Error()}
			}
			if err != nil {
				return nil, err
			}
			found.Name, found.Entrypoint = image, p.client.config.Redactor.Text(found.Entrypoint)
			return &found, nil
		})
	})
}

func inspect(reference name.Reference, options ...remote.Option) (diagnostics.Image, error) {
	descriptor, err := remote.Get(reference, options...)
	if isUnknownImage(err) {
		return diagnostics.Image{Missing: true}, nil
	}
	if err != nil {
		return diagnostics.Image{}, err
	}
	found := diagnostics.Image{Digest: descriptor.Digest.String()}
	image, err := imageIn(descriptor, &found)
	if err != nil {
		return found, err
	}
	manifest, err := image.Manifest()
	if err != nil {
		return found, err
	}
	if manifest.Config.Size > maxConfigBytes || manifest.Config.Size < 0 {
		return found, fmt.Errorf("its configuration is larger than %d bytes", maxConfigBytes)
	}
	config, err := image.ConfigFile()
	if err != nil {
		return found, err
	}
	for _, layer := range manifest.Layers {
		found.Bytes += layer.Size
	}
	if found.Architectures == nil && config.Architecture != "" {
		found.Architectures = []string{config.Architecture}
	}
	found.Entrypoint = programOf(config.Config.Entrypoint)
	return found, nil
}

// isUnknownImage takes only the registry's own word for it: a bare 404 may come from a proxy.
func isUnknownImage(err error) bool {
	refusal, refused := errors.AsType[*transport.Error](err)
	return refused && slices.ContainsFunc(refusal.Errors, func(d transport.Diagnostic) bool {
		return d.Code == transport.ManifestUnknownErrorCode || d.Code == transport.NameUnknownErrorCode
	})
}

// imageIn picks the amd64 image of a multi-platform index, or else its first, and notes the architectures.
func imageIn(descriptor *remote.Descriptor, found *diagnostics.Image) (v1.Image, error) {
	if !descriptor.MediaType.IsIndex() {
		return descriptor.Image()
	}
	index, err := descriptor.ImageIndex()
	if err != nil {
		return nil, err
	}
	manifest, err := index.IndexManifest()
	if err != nil {
		return nil, err
	}
	var chosen v1.Hash
	for _, child := range manifest.Manifests {
		if child.Platform == nil || child.Platform.OS != "linux" {
			continue // an attestation
		}
		if found.Architectures == nil || child.Platform.Architecture == "amd64" {
			chosen = child.Digest
		}
		found.Architectures = append(found.Architectures, child.Platform.Architecture)
	}
	if found.Architectures == nil {
		return nil, errors.New("its index lists no Linux image")
	}
	return index.Image(chosen)
}

// programOf drops the arguments, and a wrapper such as tini around a launcher. It keeps "sh -c", which passes no
// arguments on.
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

// A registryTransport adds Google's credentials, so it refuses any other host, whether a redirect or a challenge
// names it.
type registryTransport struct {
	next     http.RoundTripper
	emulator string
}

func (t registryTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != "https" || !googleRegistry.MatchString(request.URL.Host) {
		return nil, &transport.Error{StatusCode: http.StatusMisdirectedRequest, Errors: []transport.Diagnostic{
			{Code: transport.UnsupportedErrorCode, Message: "the registry pointed to a host that is not Google's"},
		}}
	}
	if t.emulator == "" {
		return t.next.RoundTrip(request)
	}
	local := request.Clone(request.Context())
	local.Host, local.URL.Scheme, local.URL.Host = request.URL.Host, "http", t.emulator
	response, err := t.next.RoundTrip(local)
	if err == nil {
		response.Request = request // the library takes the registry's scheme from it
	}
	return response, err
}
