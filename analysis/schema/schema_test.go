package schema

import (
	"bytes"
	"compress/gzip"
	"testing"
)

func TestIndexKnowsEachFlag(t *testing.T) {
	index := Providers()
	instance := index.Of("aws_instance", false)
	for name, has := range map[string]bool{
		"set":            index.Of("aws_security_group", false).Child("ingress").Has(FlagSet),
		"nested set":     index.Of("azurerm_virtual_network", false).Child("subnet").Child("service_endpoints").Has(FlagSet),
		"computed":       instance.Child("root_block_device").Child("volume_id").Has(FlagComputed),
		"defaulted":      instance.Child("subnet_id").Has(FlagDefaulted),
		"map":            instance.Child("tags").Has(FlagFreeForm),
		"sensitive":      index.Of("aws_db_instance", false).Child("password").Has(FlagSensitive),
		"data source":    index.HasSensitive("aws_secretsmanager_secret_version", true),
		"plain list":     !index.Of("azurerm_virtual_network", false).Child("dns_servers").Has(FlagSet),
		"no secret":      !index.HasSensitive("aws_vpc", false),
		"unknown to us":  index.Of("acme_widget", false) == nil,
		"older releases": index.Of("aws_eip", false).Child("vpc") != nil,
	} {
		if !has {
			t.Error(name)
		}
	}
}

func TestIndexStaysSmall(t *testing.T) {
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	if _, err := writer.Write([]byte(embedded)); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	if zipped.Len() > 200_000 {
		t.Errorf("%d bytes gzipped", zipped.Len())
	}
}
