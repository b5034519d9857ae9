package settings

// Slingshot describes the site's Slingshot device plugin.
type Slingshot struct {
	Resources []string `json:"resources" doc:"The resources that grant a CXI device; a final * matches any ending."`
}

func defaultSlingshot() Slingshot {
	return Slingshot{Resources: []string{"smarter-devices/cxi*", "beta.hpe.com/cxi"}}
}
