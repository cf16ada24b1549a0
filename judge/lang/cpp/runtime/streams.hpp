// Follows the solution. After sync_with_stdio(false), cout keeps a buffer of its own, which a crash
// would lose.
#undef cout
#undef clog
#undef flush

static void judge_unbuffer() {
#ifdef _GLIBCXX_IOSTREAM
    ::std::cout.flush().setf(::std::ios_base::unitbuf);
    ::std::clog.flush().setf(::std::ios_base::unitbuf);
#endif
}
