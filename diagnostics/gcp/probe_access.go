package gcp

import (
	"cmp"
	"context"
	"strings"

	"golang.org/x/sync/errgroup"
	troubleshooter "google.golang.org/api/policytroubleshooter/v3"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// access asks Policy Troubleshooter, since a resource's own policy shows neither inherited grants nor denials.
func (p probe) access(ctx context.Context, project string, launch diagnostics.Launch) ([]diagnostics.Access, error) {
	var all []diagnostics.Access
	if repository := repositoryOf(launch.Image); repository != "" {
		all = append(all, diagnostics.Access{Permission: "artifactregistry.repositories.downloadArtifacts", Resource: repository})
	}
	if launch.Bucket != "" {
		for _, permission := range []string{"storage.objects.create", "storage.objects.get"} {
			all = append(all, diagnostics.Access{Permission: permission, Resource: "//storage.googleapis.com/projects/_/buckets/" + launch.Bucket})
		}
	}
	var asking errgroup.Group
	for i, access := range all {
		asking.Go(func() error {
			state, err := p.troubleshoot(ctx, project, launch.Account, access)
			all[i].Granted, all[i].Denied = state == "CAN_ACCESS", state == "CANNOT_ACCESS"
			return err
		})
	}
	return all, asking.Wait()
}

func (p probe) troubleshoot(ctx context.Context, project, account string, access diagnostics.Access) (string, error) {
	api, err := service(p.client, troubleshooter.NewService, "/")
	if err != nil {
		return "", err
	}
	request := &troubleshooter.GoogleCloudPolicytroubleshooterIamV3TroubleshootIamPolicyRequest{
		AccessTuple: &troubleshooter.GoogleCloudPolicytroubleshooterIamV3AccessTuple{Principal: account, FullResourceName: access.Resource, Permission: access.Permission},
	}
	return shared(ctx, p, "access "+account+" "+access.Permission+access.Resource, func(ctx context.Context) (string, error) {
		return call(ctx, p.client, project, func(ctx context.Context) (string, error) {
			reply, err := api.Iam.Troubleshoot(request).Context(ctx).Do()
			if err != nil {
				return "", err
			}
			return reply.OverallAccessState, nil
		})
	})
}

// repositoryOf returns the full name of the Artifact Registry repository that holds an image, or "".
func repositoryOf(image string) string {
	parts := strings.Split(image, "/")
	host := googleRegistry.FindStringSubmatch(parts[0])
	if host == nil || len(parts) < 3 || parts[1] == "dataflow-templates" { // Google's own templates are public
		return ""
	}
	location, repository := host[2], parts[2]
	if location == "" { // a gcr.io host is a repository of that name
		location, repository = strings.Replace(cmp.Or(host[1], "us"), "eu", "europe", 1), parts[0]
	}
	return "//artifactregistry.googleapis.com/projects/" + parts[1] + "/locations/" + location + "/repositories/" + repository
}
