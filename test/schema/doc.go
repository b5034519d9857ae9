// Package schema compares the schema rules with a real API server. It reads the schemas that the
// server publishes, breaks each of their constraints in turn, and asks both for a verdict.
package schema
