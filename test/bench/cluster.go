package main

func (b *bench) inCluster() {}
