// Loaded into a process before its own code, this prints the most memory that the process ever held.
process.on("exit", () => console.log(`peak memory: ${process.resourceUsage().maxRSS} KB`));
