package settings

// Slingshot describes the site's Slingshot device plugin and VNI service.
type Slingshot struct {
	Resources []string `json:"resources" doc:"The resources that grant a CXI device; a final * matches any ending."`
	Device    string   `json:"device" doc:"The resource to add to a container that lacks a CXI device, where the job names none itself."`
	VNIKinds  []string `json:"vniKinds" doc:"The kinds of job that the VNI service watches. Volcano's Job is VolcanoJob."`
}

func defaultSlingshot() Slingshot {
	return Slingshot{
		Resources: []string{"smarter-devices/cxi*", "beta.hpe.com/cxi"},
		Device:    "smarter-devices/cxi0",
		VNIKinds:  []string{"VolcanoJob", "Job", "Deployment"},
	}
}
