package config

// Webhook configures admission.
type Webhook struct{}

func defaultWebhook() Webhook { return Webhook{} }
