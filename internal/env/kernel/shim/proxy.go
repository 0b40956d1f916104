package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"time"
)

// A connection is what Jupyter's connection file says: where a kernel is to listen.
type connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"`
	Scheme    string `json:"signature_scheme"`
	Key       string `json:"key"`
	Shell     int    `json:"shell_port"`
	IOPub     int    `json:"iopub_port"`
	Stdin     int    `json:"stdin_port"`
	Control   int    `json:"control_port"`
	Heartbeat int    `json:"hb_port"`
}

func readConnection(file string) (c connection, err error) {
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	return c, err
}

// private returns the same channels as sockets in a folder, which is where GoNB listens.
func (c connection) private(dir string) connection {
	c.Transport, c.IP = "ipc", filepath.Join(dir, "k")
	return c
}

func (c connection) address(port int) (network, address string) {
	if c.Transport == "ipc" {
		return "unix", fmt.Sprintf("%s-%d", c.IP, port)
	}
	return "tcp", fmt.Sprintf("%s:%d", c.IP, port)
}

// An editor may change a message, and reports whether to pass it on. Without one, bytes pass unread.
type editor func(*kernelMessage) bool

// reconnectTime is how long ZeroMQ's clients take to find a new kernel: they try every 100 to 200 ms.
const reconnectTime = 300 * time.Millisecond

// startProxy listens where Jupyter expects the kernel, and joins each client to GoNB. GoNB says some
// things without running any tool that the shim could stand in for, so they are put right on their way.
func startProxy(outer, inner connection, temp string) error {
	ran := &history{sourceFile: sourceFile(temp)}
	for _, port := range []int{outer.Shell, outer.IOPub, outer.Stdin, outer.Control, outer.Heartbeat} {
		// After a restart, the last kernel's janitor holds the port for a moment.
		listener, err := retry(func() (net.Listener, error) { return listen(outer.address(port)) })
		if err != nil {
			return fmt.Errorf("the kernel cannot listen where Jupyter asks: %w", err)
		}
		go func() {
			if port == outer.Shell {
				// What is published before a client subscribes is lost, and Jupyter does not check for that
				// when it restarts a busy kernel. So requests wait until the other channels have been joined.
				time.Sleep(reconnectTime)
			}
			for {
				client, err := retry(listener.Accept)
				if err != nil {
					return
				}
				go join(client, inner, port, ran, temp)
			}
		}()
	}
	return nil
}

// join connects a client to the same channel of GoNB's, until either hangs up.
func join(client net.Conn, inner connection, port int, ran *history, temp string) {
	defer func() { _ = client.Close() }()
	network, address := inner.address(port)
	kernel, err := retry(func() (net.Conn, error) { return net.Dial(network, address) })
	if err != nil {
		return // The client connects again by itself.
	}
	var toKernel, toClient editor
	switch port {
	case inner.Shell:
		tab, prepared := &completion{ran: ran, temp: temp}, false
		toKernel = func(m *kernelMessage) bool {
			prepared = prepared || sendPrelude(kernel, m)
			tab.divert(m)
			ran.validateRequest(m)
			return true
		}
		toClient = func(m *kernelMessage) bool {
			tab.answer(m)
			ran.editReply(m)
			return true
		}
	case inner.IOPub:
		toClient = ran.editOutput
	}
	go pump(kernel, client, toKernel, []byte(inner.Key))
	pump(client, kernel, toClient, []byte(inner.Key))
}

func listen(network, address string) (net.Listener, error) {
	if network == "unix" {
		_ = os.Remove(address) // A restart finds the last kernel's socket there.
	}
	return net.Listen(network, address)
}

// retry tries until it succeeds, for up to ten seconds.
func retry[T any](try func() (T, error)) (T, error) {
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		value, err := try()
		if err == nil || time.Now().After(deadline) {
			return value, err
		}
	}
}

// pump carries one direction of a connection until either end hangs up.
func pump(to, from net.Conn, edit editor, key []byte) {
	defer func() { _ = to.Close() }()
	if edit == nil {
		_, _ = io.Copy(to, from)
		return
	}
	source := bufio.NewReader(from)
	_, err := io.CopyN(to, source, greetingSize)
	for err == nil {
		var frames []frame
		frames, err = readFrames(source)
		if err != nil {
			return
		}
		m := parseKernelMessage(frames, key)
		if m == nil || m.request != preludeID && edit(m) {
			err = writeFrames(to, frames)
		}
	}
}
