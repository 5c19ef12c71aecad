package main

type previewCommand struct{}
