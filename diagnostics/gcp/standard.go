package gcp

import "strings"

// standardOptions are Beam's and Dataflow's own options in all three SDKs, as plainName writes them.
const standardOptions = ` allownondeterministickeycoders allowunsafetriggers apirooturl appname artifactendpoint artifactport async
 autoscalingalgorithm autouniquelabels beamplugins beamservices bigqueryproject bigquerykmskey blockonrun bqstreamingapiloggingfrequencysec
 cpuprofiling createfromsnapshot credentialfactoryclass dataflowendpoint dataflowjobfile dataflowkmskey dataflowserviceoptions
 dataflowworkerjar defaultenvironmentconfig defaultenvironmenttype defaultsdkharnessloglevel defaultworkerloglevel desirednumunboundedsourcesplits
 directembeddockerpython directnumworkers directrunnerbundlerepeat directrunnerusestackedbundle directrunningmode disksizegb disktype dryrun
 dumpheaponoom elementprocessingtimeoutminutes enableartifactcaching enablebucketreadmetriccounter enablebucketwritemetriccounter
 enableclouddebugger enableheapdumps enablehotkeylogging enablestreamingengine environmentcachemillis environmentconfig
 environmentoptions environmenttype executeasync expansionport experiment experiments extrapackage extrapackages filestostage flexrsgoal
 flinkmaster flinkversion gcpoauthscopes gcptemplocation gcscustomauditentries gcsendpoint gcsperformancemetrics gcsuploadbuffersizebytes
 gcthrashingpercentageperperiod googleapitrace hdfsfullurls hdfshost hdfsport hdfsuser hookorder hooks hotkeyloggingenabled
 impersonateserviceaccount insertbundleparallelism jdkaddopenmodules jobendpoint jobid jobname jobport jobserverjavalauncher
 jobserverjvmproperties jobservertimeout labels loadbalancebundles machinetype maxbundlesfromwindmilloutstanding maxcachememoryusagemb
 maxnumworkers maxparallelism maxstacktracedepthtoreport maxstreamingbatchsize maxstreamingrowstobatch mincpuplatform network noauth
 nopipelinetypecheck nousepublicips nowaituntilfinish numberofworkerharnessthreads numstoragewriteapistreams numstreamingkeys numworkers
 onsuccessmatcher optionsid outputexecutablepath overridewindmillbinary pathvalidatorclass performanceruntimetypecheck
 picklelibrary pipelineresourcesdetectorclass pipelinetypecheck pipelineurl prebuildsdkcontainerbaseimage prebuildsdkcontainerengine
 profilecpu profilelocation profilememory profilesamplerate profilingagentconfiguration project pubsubrooturl region requirementscache
 requirementscacheonlysources requirementsfile resourcehint resourcehints retaindockercontainers runner runtimetypecheck s3disablessl
 saveheapdumpstogcspath savemainsession saveprofilestogcs sdkcontainerimage sdkharnesscontainerimageoverrides sdkharnesslogleveloverrides
 sdklocation sdkworkerparallelism serviceaccount serviceaccountemail setupfile sparkmasterurl sparkversion stableuniquenames stagerclass
 staginglocation storagewriteapitriggeringfrequencysec streaming subnetwork teardownpolicy tempdatasetid templatelocation templocation
 transformnamemapping typecheckadditional typecheckstrictness update updatecompatibilityversion usepublicips useragent usestoragewriteapi
 usestoragewriteapiatleastonce usetransformservice waituntilfinishduration windmillserviceendpoint windmillserviceport workerbinary
 workercachemb workerdisktype workerharnesscontainerimage workerid workerlogleveloverrides workermachinetype workerpool workerregion
 workerzone zone `

// isStandard reports whether an option belongs to Beam or Dataflow, and not to the user's pipeline.
func isStandard(name string) bool {
	return standard[plainName(name)] || strings.HasPrefix(name, "beam:")
}

var standard = func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(standardOptions) {
		names[name] = true
	}
	return names
}()

var separators = strings.NewReplacer("_", "", "-", "")

// plainName is the same for numWorkers and num_workers.
func plainName(name string) string { return strings.ToLower(separators.Replace(name)) }
