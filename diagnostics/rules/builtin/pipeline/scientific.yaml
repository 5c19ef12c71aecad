# Array stores, geometry, images and spreadsheets.

- id: zarr-store-exists
  category: options
  confidence: high
  exception: [ContainsGroupError, ContainsArrayError]
  title: 'The Zarr store already exists{: $error}'
  subject: $error
  fixes: >-
    Write to a new path, or delete the store that an earlier run left. To replace it from your own code, open it with
    mode="w".
  fires: |
    zarr.errors.ContainsGroupError: path '' contains a group

- id: zarr-metadata-not-consolidated
  category: not-found
  confidence: high
  match: |
    KeyError: \W{1,2}\.zmetadata
  title: 'A Zarr store has no consolidated metadata'
  fixes:
    - >-
      Run zarr.consolidate_metadata on the store once it is written, or open it with consolidated=False. If the store
      should be complete, correct its path.
  rerun: futile
  fires: |
    KeyError: '.zmetadata'

- id: zarr-chunks-misaligned
  category: user-code
  confidence: high
  match: |
    does not align with Zarr chunks
    would overlap multiple dask chunks
    Zarr requires uniform chunk sizes
  title: The pieces that are written do not line up with the Zarr store's chunks
  fixes: >-
    Rechunk to the store's chunk sizes before writing, with target_chunks or xarray_beam.Rechunk, and delete
    encoding["chunks"] from variables that were read from another store.
  fires: |
    ValueError: Region (slice(0, 10, None),) does not align with Zarr chunks (4,).

    ValueError: Specified zarr chunks encoding['chunks']=(5,) would overlap multiple dask chunks ((3, 3),).

    ValueError: Zarr requires uniform chunk sizes except for final chunk.

- id: xarray-engine-missing
  category: dependency
  match: |
    xarray's currently installed IO backends
    unrecognized engine \W?(?:cfgrib|netcdf4|h5netcdf|zarr|rasterio)
  title: xarray has no engine for the file on the workers
  fixes: >-
    Install the file's engine on the workers (netcdf4, h5netcdf, zarr, or cfgrib with ecCodes), and pass it as engine=.
    Copy a gs:// file to local disk first for netcdf4 and cfgrib.
  fires: |
    ValueError: did not find a match in any of xarray's currently installed IO backends ['scipy'].

    ValueError: unrecognized engine cfgrib must be one of: ['scipy', 'store']

- id: file-not-hdf5
  category: data
  confidence: high
  match: |
    \(file signature not found\)
    is not the signature of a valid netCDF4 file
    NetCDF: Unknown file format
  title: A file is not in the NetCDF or HDF5 format that it is opened as
  fixes: >-
    Open NetCDF 3 files with engine="scipy" (file_type="netcdf3" in a recipe). If the file should be NetCDF 4, download
    it again: it may be cut short or an error page.
  fires: |
    OSError: Unable to open file (file signature not found)

    ValueError: b'CDF' is not the signature of a valid netCDF4 file

    OSError: [Errno -51] NetCDF: Unknown file format: 'day.nc'

- id: geometry-invalid
  category: data
  confidence: high
  match: 'TopologyException: (?:Input geom|side location conflict|found non-noded)'
  title: 'A geometry is not valid{: $message}'
  subject: $error
  fixes: >-
    Repair each geometry before using it{ at $place}, with shapely.make_valid, GeometryFixer.fix in Java, or buffer(0).
  fires: |
    shapely.errors.GEOSException: TopologyException: Input geom 0 is invalid: Self-intersection at 3 4

- id: opencv-image-empty
  category: user-code
  confidence: high
  match: Assertion failed\) !(?:_src|_img|ssize|buf)\.empty\(\)
  title: OpenCV is given an image that was not read{ at $place}
  fixes: >-
    Read the bytes with FileSystems.open and decode them with cv2.imdecode, and skip results that are None. cv2.imread
    returns None for gs:// paths and broken files.
  fires: |
    cv2.error: OpenCV(4.9.0) color.cpp:196: error: (-215:Assertion failed) !_src.empty() in function 'cvtColor'

- id: workbook-needs-openpyxl
  category: dependency
  confidence: high
  match: Excel xlsx file; not supported
  title: xlrd cannot read .xlsx files
  fixes: Install openpyxl on the workers, and pass engine="openpyxl" to read_excel{ at $frame}.
  rerun: futile
  fires: |
    xlrd.XLRDError: Excel xlsx file; not supported
