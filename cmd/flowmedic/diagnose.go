package main

type diagnoseCommand struct{}
