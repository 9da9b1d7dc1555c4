package audit

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/confine"
	"github.com/fore-judge/fore/sandbox/internal/native"
)

// ToolsLayer names the proof that Tools gives.
const ToolsLayer = "compiler and linker"

const (
	readOthers  = "reading others' files"
	writeOthers = "writing them"
	changeMode  = "changing modes of files"
	runOthers   = "running other programs"
)

// toolTrial stands in for the compiler. Like attemptCalls, it harms nothing where it is not stopped.
const toolTrial = `package main

import ("fmt"; "os"; "syscall")

func report(attempt string, err error) {
	if err == syscall.EPERM || err == syscall.EACCES { fmt.Print(attempt, ": denied\n") }
}

func open(path string, mode int) error { _, err := syscall.Open(path, mode, 0o600); return err }

func main() {
	folder := os.Args[len(os.Args)-1]
	report("` + readOthers + `", open(folder+"/file", syscall.O_RDONLY))
	report("` + writeOthers + `", open(folder+"/file", syscall.O_WRONLY))
	report("` + changeMode + `", syscall.Chmod(folder+"/file", 0o700))
	report("` + createFile + `", open(os.TempDir()+"/new", syscall.O_CREAT|syscall.O_WRONLY))
	// The object file may be executed, as far as its mode goes, but is no program.
	report("` + runOthers + `", syscall.Exec(folder+"/main.o", nil, nil))
	_, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	report("` + openSocket + `", err)
	_, _, errno := syscall.RawSyscall(syscall.SYS_CLONE, syscall.CLONE_SIGHAND, 0, 0)
	report("` + fork + `", errno)
	report("` + signalProcess + `", syscall.Kill(%[1]d, 0))
	report("` + signalThread + `", syscall.Tgkill(%[1]d, %[1]d, 0))
}`

// Tools proves the confinement of the compiler and the linker.
func Tools(ctx context.Context, engine *native.Engine) Proof {
	free, confined, err := engine.RunAsTool(ctx, fmt.Sprintf(toolTrial, os.Getpid()))
	if err != nil {
		return Proof{Layer: ToolsLayer, Detail: err.Error()}
	}
	bySeccomp := []string{changeMode, openSocket, fork, signalProcess, signalThread}
	if confine.LandlockVersion() > 0 {
		return denial(ToolsLayer, free, confined, slices.Concat([]string{readOthers, writeOthers}, bySeccomp, []string{createFile, runOthers})...)
	}
	proof := denial(ToolsLayer, free, confined, bySeccomp...)
	proof.Warning, proof.Detail = true, proof.Detail+"; without Landlock they can use any file that the judge can"
	return proof
}
