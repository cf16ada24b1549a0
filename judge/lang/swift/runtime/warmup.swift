// Compiled once, to fill the module cache that all builds share.

import Foundation
import JudgeGlue
