package analysis

import "strings"

var mpiLaunchers = []string{
	"mpirun", "mpiexec", "horovodrun", "orterun", "prterun",
	"mpirun.openmpi", "mpiexec.openmpi", "mpiexec.hydra", "mpirun.mpich", "mpiexec.mpich",
}

type mpiDialect uint8

const (
	anyDialect mpiDialect = iota
	openMPIOnly
	hydraOnly
)

type mpiEffect uint8

const (
	noEffect mpiEffect = iota
	countsRanks
	namesHosts
	namesHostfile
	namesAgent
	oversubscribes
	placesRanks
	countsPerHost
	setsMapping
	hidesOptions
	setsMCA
	exportsVariable
)

type mpiOption struct {
	values  int
	effect  mpiEffect
	dialect mpiDialect
}

// mpirunOptions is keyed without dashes, since most options take either one or two.
var mpirunOptions = indexOptions(map[mpiOption]string{
	{1, countsRanks, anyDialect}:      "n np c",
	{1, namesHosts, anyDialect}:       "H host",
	{1, namesHosts, hydraOnly}:        "hosts hostlist",
	{1, namesHostfile, anyDialect}:    "hostfile machinefile machine default-hostfile f rankfile rf add-hostfile add-host",
	{0, oversubscribes, anyDialect}:   "oversubscribe",
	{0, placesRanks, anyDialect}:      "pernode bynode loadbalance nolocal rr use-hwthread-cpus",
	{1, placesRanks, anyDialect}:      "npersocket ppr cpus-per-proc cpus-per-rank",
	{1, countsPerHost, anyDialect}:    "N npernode",
	{1, countsPerHost, hydraOnly}:     "ppn perhost grr",
	{1, setsMapping, anyDialect}:      "map-by mapby",
	{1, hidesOptions, anyDialect}:     "app am tune configfile",
	{2, setsMCA, openMPIOnly}:         "mca gmca omca prtemca pmixmca gpmixmca",
	{1, exportsVariable, openMPIOnly}: "x",
	{2, exportsVariable, hydraOnly}:   "genv env",
	{0, noEffect, openMPIOnly}:        "allow-run-as-root tag-output timestamp-output report-bindings display-map display-allocation display-devel-map merge-stderr-to-stdout",
	{0, noEffect, hydraOnly}:          "genvall genvnone envall envnone prepend-rank print-rank-map print-all-exitcodes",
	{1, noEffect, hydraOnly}:          "genvlist envlist bootstrap-exec-args iface",
	{1, namesAgent, hydraOnly}:        "bootstrap bootstrap-exec launcher launcher-exec",
	{0, noEffect, anyDialect}:         "v verbose q quiet d l byslot bycore bind-to-core bind-to-socket nooversubscribe debug-daemons leave-session-attached noprefix enable-recovery continuous get-stack-traces report-state-on-timeout display-topo xml",
	{1, noEffect, anyDialect}:         "bind-to bindto rank-by rankby wdir wd prefix path timeout output output-filename display stdin cpu-set cpu-list launch-agent runtime-options max-restarts preload-files outfile-pattern errfile-pattern membind",
})

var horovodOptions = indexOptions(map[mpiOption]string{
	{1, countsRanks, anyDialect}:   "np num-proc",
	{1, namesHosts, anyDialect}:    "H hosts",
	{1, namesHostfile, anyDialect}: "hostfile host-discovery-script",
	{1, hidesOptions, anyDialect}:  "mpi-args config-file",
	{0, noEffect, anyDialect}:      "verbose gloo mpi autotune disable-cache no-stall-check",
	{1, noEffect, anyDialect}:      "p ssh-port i ssh-identity-file start-timeout network-interface network-interfaces min-np max-np min-num-proc max-num-proc slots-per-host log-level output-filename timeline-filename fusion-threshold-mb cycle-time-ms",
})

func indexOptions(namesByOption map[mpiOption]string) map[string]mpiOption {
	index := make(map[string]mpiOption)
	for option, names := range namesByOption {
		for name := range strings.FieldsSeq(names) {
			index[name] = option
		}
	}
	return index
}
