// Serves an in-memory DynamoDB on loopback, prints its port, and ends when its parent does.
const server = require('dynalite')({ createTableMs: 0, deleteTableMs: 0, updateTableMs: 0 })
server.keepAliveTimeout = 0
server.listen(0, '127.0.0.1', () => console.log(`ports ${server.address().port}`))
process.stdin.on('end', () => process.exit()).resume()
