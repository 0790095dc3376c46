// The helper process that spawns git for its parent, and exits when the parent disconnects.
import { sendToParent, serveRequests } from '../../base/rpc.ts'
import { spawnGit } from './spawner.ts'

serveRequests(spawnGit)
sendToParent('ready')
