package main_test

import data.main

test_every_kind_is_denied[job.kind] if {
	some job in parse_config_file("../broken.yaml")
	{result.rule | some result in main.deny} == {"batch-partition"} with input as job
}

test_the_batch_partition_passes[job.kind] if {
	some job in parse_config_file("../sound.yaml")
	main.deny == set() with input as job
}
