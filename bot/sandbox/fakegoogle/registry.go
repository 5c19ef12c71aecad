package fakegoogle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// An Image is a container image in a registry.
type Image struct {
	// Name has a host and a tag, as in "us-docker.pkg.dev/project/repository/orders:1.4".
	Name       string
	Entrypoint []string
	// Architectures defaults to amd64. More than one makes a multi-platform index.
	Architectures []string
	// Bytes is the size of its one layer, 640 MB by default. Changing it moves the tag to another digest.
	Bytes int64
	// MovedTo makes the registry redirect requests for the image to that URL.
	MovedTo string
}

// PutImage adds an image, or replaces the one with its name.
func (s *Server) PutImage(image Image) { s.locked(func() { s.around.images[image.Name] = image }) }

// PollingTimeout is the job message with which Dataflow gives up on a Flex Template launch.
func PollingTimeout(job diagnostics.JobRef, account, image string) events.Line {
	return events.Line{
		Log:      jobMessageLog,
		Severity: diagnostics.Error,
		Text: "Timeout in polling result file: gs://" + job.Project +
			"-staging/staging/template_launches/" + job.ID + "/operation_result.\nService account: " + account +
			"\nImage URL: " + image,
	}
}

// A document is a manifest or a configuration.
type document struct {
	v1.Descriptor
	content []byte
}

func documentOf[T any](mediaType types.MediaType, value T) document {
	content, _ := json.Marshal(value)                      // the registry's own types always marshal
	digest, size, _ := v1.SHA256(bytes.NewReader(content)) // memory cannot fail to be read
	return document{v1.Descriptor{MediaType: mediaType, Digest: digest, Size: size}, content}
}

// documents ends with the one that the tag points at.
func (image Image) documents() (all []document) {
	architectures := image.Architectures
	if len(architectures) == 0 {
		architectures = []string{"amd64"}
	}
	index := v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex}
	for _, architecture := range architectures {
		config := documentOf(types.OCIConfigJSON,
			v1.ConfigFile{OS: "linux", Architecture: architecture, Config: v1.Config{Entrypoint: image.Entrypoint}})
		layer := v1.Descriptor{MediaType: types.OCILayer, Digest: config.Digest, Size: cmp.Or(image.Bytes, 640e6)}
		manifest := documentOf(
			types.OCIManifestSchema1,
			v1.Manifest{
				SchemaVersion: 2,
				MediaType:     types.OCIManifestSchema1,
				Config:        config.Descriptor,
				Layers:        []v1.Descriptor{layer},
			},
		)
		manifest.Platform = &v1.Platform{OS: "linux", Architecture: architecture}
		all, index.Manifests = append(all, config, manifest), append(index.Manifests, manifest.Descriptor)
	}
	if len(architectures) > 1 {
		all = append(all, documentOf(types.OCIImageIndex, index))
	}
	return all
}

// serveRegistry tells registries apart by the Host header.
func (s *Server) serveRegistry(w http.ResponseWriter, r *http.Request) {
	path := r.PathValue("path")
	if path == "" {
		return
	}
	repository, reference, _ := strings.Cut(strings.Replace(path, "/blobs/", "/manifests/", 1), "/manifests/")
	repository = r.Host + "/" + repository + ":"
	var images []Image
	s.locked(func() {
		for name, image := range s.around.images {
			if strings.HasPrefix(name, repository) {
				images = append(images, image)
			}
		}
	})
	for _, image := range images {
		if image.MovedTo != "" {
			http.Redirect(w, r, image.MovedTo, http.StatusTemporaryRedirect)
			return
		}
		documents := image.documents()
		for i, d := range documents {
			if d.Digest.String() == reference || i == len(documents)-1 && image.Name == repository+reference {
				w.Header().Set("Content-Type", string(d.MediaType))
				_, _ = w.Write(d.content) // the client may have gone
				return
			}
		}
	}
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write([]byte(`{"errors":[{"code":"MANIFEST_UNKNOWN","message":"Failed to fetch the manifest"}]}`))
}
