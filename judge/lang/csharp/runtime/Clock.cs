namespace Judge
{
    /// <summary>The judge's clock. See "What is charged" in docs/drivers.md.</summary>
    internal sealed class Clock
    {
        private bool running;
        private bool mayPause = true;

        public Clock(bool running)
        {
            this.running = running;
        }

        public void Pause()
        {
            if (running && mayPause)
            {
                running = false;
                Channel.SendAndWait('P');
            }
        }

        public void Resume()
        {
            if (!running)
            {
                running = true;
                Channel.SendAndWait('G');
            }
        }

        /// <summary>Resumes for good, as reading the answer may run the solution's code.</summary>
        public void ChargeRest()
        {
            mayPause = false;
            Resume();
        }
    }
}
