package main

// This file joins the solution's package. It is compiled last, so its initialiser runs last.

import judgeDriver "judge/driver"

func init() {
	judgeDriver.Call(solution)
}
