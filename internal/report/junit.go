package report

import (
	"encoding/xml"
	"fmt"
	"io"
)

type junitSuites struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitFailure `xml:"failure"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"`
}

// writeJUnit writes a case for each finding, failed if it reaches FailOn, and one for each clean file.
func writeJUnit(w io.Writer, r *Report, o Options) error {
	suite := junitSuite{Name: "hpcpolicy"}
	hasFindings := make(map[string]bool)
	for i := range r.Findings {
		f := &r.Findings[i]
		hasFindings[f.File] = true
		test := junitCase{Class: f.Rule, Name: Printable(f.place() + " " + f.Path), File: f.File, Line: f.Line}
		text := Printable(fmt.Sprintf("%s: %s: %s", f.place(), f.Severity, f.advice()))
		if f.Severity >= o.FailOn {
			test.Failure = &junitFailure{Message: Printable(f.Message), Type: f.Severity.String(), Text: text}
			suite.Failures++
		} else {
			test.Output = text
		}
		suite.Cases = append(suite.Cases, test)
	}
	for _, file := range r.Files {
		if !hasFindings[file] {
			suite.Cases = append(suite.Cases, junitCase{Class: "hpcpolicy", Name: Printable(file), File: file})
		}
	}
	suite.Tests = len(suite.Cases)
	document, err := xml.MarshalIndent(junitSuites{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, document)
	return err
}
